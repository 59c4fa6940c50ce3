"""What a round's own pages say of the visitor's clubs."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import url_for
from flask_babel import _, ngettext

from app.engine.code import RoundCode
from app.engine.game import Game
from app.play.clubs.club import ClubRound
from app.play.clubs.ledger import Ledger
from app.store.clubs.of_player import MyClub
from app.web.display.clubs.names import club_url
from app.web.display.labels import format_number


@dataclass(frozen=True, kw_only=True)
class ClubsButton:
    url: str  # empty if the visitor is in none
    is_waiting: bool  # with another round than this one

    @classmethod
    def of(cls, mine: Sequence[MyClub], code: RoundCode) -> "ClubsButton":
        url = club_url(mine[0].club) if len(mine) == 1 else url_for("clubs.index")
        is_waiting = any(each.is_waiting and each.round.code != code for each in mine)
        return cls(url=url if mine else "", is_waiting=is_waiting)


def points_note(ledger: Ledger, round: ClubRound, player_id: int, game: Game) -> str:
    """What a finished first attempt did for its player in the club, and why."""
    member, is_open = ledger.member_of(player_id), round.number == ledger.open_round.number
    result = ledger.results_of(round).get(member.number) if member else None
    if result is None and not is_open:
        return _("No points: that week had closed before this score was handed in.")
    if result is None:
        return "" if member else _("This counts once your place in the club is confirmed.")
    if (result.total, bool(result.is_aided)) != (game.round.total, game.is_aided):
        return _(
            "Your first score for that week stands: %(score)s.", score=format_number(result.total)
        )
    if result.is_aided and not round.counts_aided:
        return _("No points: this club does not count a round with a hint, or a draw taken back.")
    if is_open:
        points = ledger.open_points()[result.member]
        return ngettext(
            "Handed in, and worth %(num)s point so far.",
            "Handed in, and worth %(num)s points so far.",
            points,
        )
    return ngettext("This earned %(num)s point.", "This earned %(num)s points.", result.points or 0)
