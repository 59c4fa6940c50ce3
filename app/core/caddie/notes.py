"""The caddie's notes on a line of play, a turn at a time. A turn is a run and the draw after it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.core.caddie.sight import Sight
from app.core.engine.position import DRAW

MISTAKE = 0.5  # cards. Less than this is within the caddie's own error.
SLIGHT = 0.1  # a turn's first moves are let pass while together they cost no more


class Choice(NamedTuple):
    move: str
    cost: float


class Mistake(NamedTuple):
    step: int  # how many moves came before it
    cost: float
    better: str  # a run, empty to draw at once


class Praise(NamedTuple):
    step: int  # at which its turn begins
    gain: float
    obvious: str  # the longest run, which would have been a mistake


Note = Mistake | Praise


@dataclass(frozen=True)
class Turn:
    sight: Sight  # as it begins
    costs: Mapping[str, float]  # for each of its runs

    def cost(self, run: str) -> float:
        """Runs that end with the same cards left cost the same."""
        return self._by_end[self.sight.after(run).heights]

    def best(self, begun: str = "") -> str:
        """The best way to go on from those plays. Playing on wins a tie."""
        sight, costs = self.sight.after(begun), self._by_end
        return min(reversed(sight.runs()), key=lambda run: costs[sight.after(run).heights])

    def mistake(self, run: str, step: int = 0) -> Mistake | None:
        """A bad run is one mistake, at the move where it went wrong."""
        cost = self.cost(run)
        for sound in range(len(run), -1, -1):
            begun = run[:sound]
            better = self.best(begun)
            if (so_far := self.cost(begun + better)) <= SLIGHT:
                break
        if cost - so_far < MISTAKE:
            return None
        return Mistake(step + sound, round(cost - so_far, 2), better)

    def praise(self, run: str, step: int = 0) -> Praise | None:
        """A good run is praised where every one of the longest runs would have been a mistake.

        Drawing at once is never praised, since a player who has not looked does the same.
        """
        longest = max(map(len, self.costs))
        obvious = min((each for each in self.costs if len(each) == longest), key=self.cost)
        gain = self.cost(obvious) - self.cost(run)
        is_deserved = run and self.cost(run) < MISTAKE <= gain
        return Praise(step, round(gain, 2), obvious) if is_deserved else None

    @cached_property
    def _by_end(self) -> dict[tuple[int, ...], float]:
        return {self.sight.after(run).heights: cost for run, cost in self.costs.items()}


def runs_of(moves: str) -> Iterator[tuple[int, str]]:
    """The run of each turn in a line of play, after the number of moves that came before it."""
    step = 0
    for run in moves.split(DRAW):
        yield step, run
        step += len(run) + 1
