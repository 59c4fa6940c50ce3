"""A sitting: the one-hole games that someone has played without a long break."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from flask_babel import _

from app.core.engine.code import RoundCode
from app.core.engine.rules import Rules
from app.database import HOUR_MS, db, now_ms
from app.database.model import Damaged
from app.models import queries
from app.models.games import IS_FINISHED, SavedGame
from app.models.records import category_of

BREAK_MS = 4 * HOUR_MS  # between two deals, which ends a sitting
LONGEST_MS = 24 * HOUR_MS  # so that a table never reads more than a day's games

_CATEGORIES = [category_of(rules, holes=1) for rules in Rules]


class Played(NamedTuple):
    """A first attempt at a deal, once it is over. In a later attempt the cards are known."""

    at: int
    id: int
    code: RoundCode
    is_won: bool


class Sitting(NamedTuple):
    results: tuple[bool, ...]  # whether each deal was won, the oldest first
    previous: RoundCode | None  # the deal before the one that is being looked at

    @classmethod
    def up_to(cls, device: str, saved: SavedGame) -> "Sitting":
        """The sitting as it stood when that game was finished, or else as it stands now."""
        end = saved.finished_at or now_ms()
        others = (each for each in _played(device, end) if each.id != saved.id)
        earlier = list(_without_a_break(sorted(others, reverse=True), end))[::-1]
        own = [score <= 0 for score in saved.game.round.scores if saved.counts]
        return cls(
            (*(each.is_won for each in earlier), *own), earlier[-1].code if earlier else None
        )

    @property
    def in_a_row(self) -> int:
        return sum(takewhile(bool, reversed(self.results)))

    @property
    def tally(self) -> str:
        tally = _("Won %(won)s of %(played)s", won=sum(self.results), played=len(self.results))
        in_a_row = _("%(wins)s in a row", wins=self.in_a_row)
        return f"{tally} · {in_a_row}" if self.in_a_row > 1 else str(tally)


def _without_a_break(latest_first: list[Played], end: int) -> Iterator[Played]:
    for each in latest_first:
        if end - each.at >= BREAK_MS:
            return
        end = each.at
        yield each


def _played(device: str, end: int) -> Iterator[Played]:
    """A deal that is over counts although it was never closed, as when its player pressed New."""
    mine, day = queries.games_of(device).where(SavedGame.counts), (end - LONGEST_MS, end)
    closed = mine.where(SavedGame.finished_at.between(*day), SavedGame.category.in_(_CATEGORIES))
    columns = SavedGame.finished_at, SavedGame.id, SavedGame.code, SavedGame.holes_cleared
    for at, id, code, cleared in db.session.execute(closed.with_only_columns(*columns)):
        if at and isinstance(code, RoundCode):  # a damaged code is read as an error
            yield Played(at, id, code, is_won=cleared == 1)
    for saved in queries.every(mine.where(~IS_FINISHED, SavedGame.played_at.between(*day))):
        with suppress(Damaged):
            if saved.code.kind.is_quick and saved.game.hole.position.is_over:
                yield Played(saved.played_at, saved.id, saved.code, saved.game.round.total <= 0)
