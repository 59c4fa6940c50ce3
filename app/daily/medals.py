"""What a day earns, and what a month does."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum

from flask_babel import _

from app.models.games import SavedGame

# Under par, for every three holes. docs/performance.md says how often that is reached.
GOLD_MARGIN = 4
TROPHY_DAYS = 20  # with a medal, in one month


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @classmethod
    def of(cls, saved: SavedGame) -> "Medal | None":
        if not (saved.code.day and saved.counts and saved.is_finished):
            return None
        total = sum(saved.scores)
        if saved.is_aided or total > sum(saved.pars):
            return cls.BRONZE
        return cls.GOLD if total <= gold_mark(saved.pars, saved.bests) else cls.SILVER

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def title(self) -> str:
        return (_("Bronze"), _("Silver"), _("Gold"))[self - 1]

    @property
    def emoji(self) -> str:
        return "🥉🥈🥇"[self - 1]


def best_by_day(games: Iterable[SavedGame | None]) -> dict[date, Medal]:
    """A day has the better of what its two rounds earned."""
    earned = [(medal, s.code.day) for s in games if s and s.code.day and (medal := Medal.of(s))]
    return {day: medal for medal, day in sorted(earned)}


def gold_mark(pars: tuple[int, ...], bests: tuple[int, ...]) -> int:
    """The score that wins gold. It is never beyond the best possible, so gold can always be won."""
    return max(sum(pars) - GOLD_MARGIN * len(pars) // 3, sum(bests))
