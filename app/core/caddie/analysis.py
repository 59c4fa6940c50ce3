"""What the caddie finds in a hole, and the moments of a round that are worth showing."""

from collections.abc import Sequence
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


def worst_mistake(holes: Sequence[Analysis]) -> tuple[int, Mistake] | None:
    """The costliest mistake of a round, after the number of its hole."""
    found = [(number, each.worst) for number, each in enumerate(holes, start=1) if each.worst]
    return max(found, key=lambda each: each[1].cost, default=None)


def best_praise(holes: Sequence[Analysis]) -> tuple[int, Praise] | None:
    """The praise that gained most in a round, after the number of its hole."""
    found = [(number, each.praise) for number, each in enumerate(holes, start=1) if each.praise]
    return max(found, key=lambda each: each[1].gain, default=None)
