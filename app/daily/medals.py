"""What a day earns, and what a month does."""

from collections.abc import Iterable, Sequence
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from flask_babel import _

from app.models.games import SavedGame

# Under par, for every three holes. docs/performance.md says how often that is reached.
GOLD_MARGIN = 4
TROPHY_DAYS = 20  # with a medal, in one month


class Marks(NamedTuple):
    """The highest totals that win a day's gold and its silver."""

    gold: int
    silver: int

    @classmethod
    def of(cls, pars: Sequence[int], bests: Sequence[int]) -> "Marks":
        """The gold mark is never beyond the best possible, so gold can always be won."""
        return cls(max(sum(pars) - GOLD_MARGIN * len(pars) // 3, sum(bests)), sum(pars))


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @classmethod
    def of(cls, saved: SavedGame) -> "Medal | None":
        if not (saved.code.day and saved.counts and saved.is_finished):
            return None
        total, marks = sum(saved.scores), Marks.of(saved.pars, saved.bests)
        if saved.is_aided or total > marks.silver:
            return cls.BRONZE
        return cls.GOLD if total <= marks.gold else cls.SILVER

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return (_("Bronze"), _("Silver"), _("Gold"))[self - 1]

    @property
    def headline(self) -> str:
        return (_("Bronze medal"), _("Silver medal!"), _("Gold medal!"))[self - 1]

    @property
    def emoji(self) -> str:
        return "🥉🥈🥇"[self - 1]


def best_by_day(games: Iterable[SavedGame | None]) -> dict[date, Medal]:
    """A day has the better of what its two rounds earned."""
    earned = [(medal, s.code.day) for s in games if s and s.code.day and (medal := Medal.of(s))]
    return {day: medal for medal, day in sorted(earned)}
