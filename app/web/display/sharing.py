"""What is handed to a friend: a round's link and QR code, and a result to paste."""

from dataclasses import dataclass
from io import BytesIO

import segno
from flask_babel import _

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store.clubs.of_player import RoundInClub
from app.store.leaderboard import Leader
from app.web.display import grades, labels, links, sentences
from app.web.display.clubs import names


@dataclass(frozen=True, kw_only=True)
class Invitation:
    """A round as its Share panel and its link's preview show it."""

    code: RoundCode
    title: str
    kind: str
    link: str
    score_to_beat: int | None
    club_link: str  # for a member, where this is their club's round
    attempt: int | None  # for the links that must stay in a practice game

    @classmethod
    def to(
        cls,
        code: RoundCode,
        leader: Leader | None = None,
        attempt: int = 1,
        in_club: RoundInClub | None = None,
    ) -> "Invitation":
        return cls(
            code=code,
            title=round_title(code, in_club),
            kind=labels.round_kind(code.kind),
            link=links.share_url(code),
            score_to_beat=sum(leader.scores) if leader else None,
            club_link=names.club_link(in_club.club) if in_club else "",
            attempt=attempt if attempt > 1 else None,
        )


def round_title(code: RoundCode, in_club: RoundInClub | None) -> str:
    return names.round_title(*in_club) if in_club else labels.round_title(code)


def result_to_paste(game: Game, in_club: RoundInClub | None) -> str:
    squares = "".join(map(grades.square, game.round.scores, game.pars))
    total = game.round.total
    notes = (
        _("Total %(total)s", total=labels.format_number(total)),
        sentences.against_par(total - sum(game.pars)),
        _("aided (%(help)s)", help=labels.help_taken(game.undos, game.hints))
        if game.is_aided
        else "",
        _("practice") if game.is_practice else "",
    )
    score = " · ".join(filter(None, notes))
    title = f"Golf Solitaire · {round_title(game.code, in_club)}"
    link = names.club_link(in_club.club) if in_club else links.share_url(game.code)
    return "\n".join((title, squares, score, link))


def qr_code(url: str) -> str:
    """As SVG that can stand alone or in a page."""
    svg = BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return svg.getvalue().decode()
