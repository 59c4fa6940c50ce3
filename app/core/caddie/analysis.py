"""What the caddie finds in a hole."""

from typing import NamedTuple

from app.core.caddie.drill import Drill
from app.core.caddie.notes import Mistake, Praise


class Analysis(NamedTuple):
    lost: float  # cards, to every choice however small
    mistakes: tuple[Mistake, ...]
    praise: Praise | None = None  # the best that there is
    own: float = 1  # the share of the turns that were played without a hint

    @property
    def worst(self) -> Mistake | None:
        return max(self.mistakes, key=lambda each: each.cost, default=None)


class Findings(NamedTuple):
    """What the caddie makes of one hole."""

    analysis: Analysis
    drills: tuple[tuple[Drill, float], ...]  # each with what the mistake cost
