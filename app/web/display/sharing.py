"""What is handed to a friend: a round's link and QR code, and a result to paste."""

from io import BytesIO
from typing import NamedTuple

import segno

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store.leaderboard import Leader
from app.web.display import links, wording

# A hole's square tells how far it was over the best possible, which gives nothing away.
SQUARES = ((0, "🟩"), (2, "🟨"), (5, "🟧"))
WORST_SQUARE = "🟥"


class Invitation(NamedTuple):
    """A round as its Share panel and its link's preview show it."""

    code: RoundCode
    title: str
    kind: str
    link: str
    score_to_beat: int | None

    @classmethod
    def to(cls, code: RoundCode, leader: Leader | None = None) -> "Invitation":
        title, kind = wording.round_title(code), wording.round_kind(code)
        return cls(code, title, kind, links.share_url(code), sum(leader.scores) if leader else None)


def result_to_paste(game: Game) -> str:
    overs = [score - best for score, best in zip(game.round.scores, game.bests, strict=True)]
    squares = "".join(next((s for most, s in SQUARES if n <= most), WORST_SQUARE) for n in overs)
    notes = [wording.help_taken(game.undos, game.hints), "practice" if game.is_practice else ""]
    score = " · ".join(filter(None, (f"Total {wording.plain(game.round.total)}", *notes)))
    title = f"Golf Solitaire · {wording.round_title(game.code)}"
    return "\n".join((title, squares, score, links.share_url(game.code)))


def qr_code(url: str) -> str:
    """As SVG that can stand alone or in a page."""
    svg = BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", xmldecl=False, omitsize=True, light="#fff")
    return svg.getvalue().decode()
