"""A daily's medals, and the totals that win them."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

# docs/difficulty.md says how often each mark is reached.
GOLD_UNDER_PAR = 4
SILVER_OVER_PAR = 3


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def key(self) -> str:
        return self.name.lower()


class Marks(NamedTuple):
    """The highest totals that win a day's gold and its silver."""

    gold: int
    silver: int

    @classmethod
    def of(cls, pars: Sequence[int], bests: Sequence[int]) -> "Marks":
        """The gold mark is never beyond the best possible, so gold can always be won."""
        return cls(max(sum(pars) - GOLD_UNDER_PAR, sum(bests)), sum(pars) + SILVER_OVER_PAR)

    def medal_for(self, total: int) -> Medal:
        if total <= self.gold:
            return Medal.GOLD
        return Medal.SILVER if total <= self.silver else Medal.BRONZE
