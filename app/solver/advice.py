"""Hints, and what knowing the stock shows about a line that was played."""

from itertools import pairwise
from typing import NamedTuple

from app.engine.position import DRAW, Position
from app.solver.sweep import Solution, solve


class Setback(NamedTuple):
    """A move after which the best reachable score was worse than before it."""

    step: int  # how many moves came before it
    cost: int
    better: str


class Hindsight(NamedTuple):
    reachable: tuple[int, ...]  # the best score still reachable after 0, 1, 2... moves
    setbacks: tuple[Setback, ...]
    best_line: str

    @property
    def slips(self) -> tuple[Setback, ...]:
        """The released name of `setbacks`."""
        return self.setbacks


def hint(position: Position) -> Solution:
    """A best line from here that opens with a play, if any best line does."""
    best = solve(position)
    if best.moves.startswith(DRAW):
        for play in position.plays:
            onward = solve(position.after(play))
            if onward.score == best.score:
                return Solution(best.score, play + onward.moves)
    return best


def hindsight(start: Position, moves: str) -> Hindsight:
    best = solve(start)
    reachable = _reachable(start, moves, best.score, solve(start.after(moves)).score)
    setbacks = tuple(
        Setback(step, after - before, hint(start.after(moves[:step])).moves[0])
        for step, (before, after) in enumerate(pairwise(reachable))
        if after > before
    )
    return Hindsight(tuple(reachable), setbacks, best.moves)


def _reachable(start: Position, moves: str, first: int, last: int) -> list[int]:
    # No move improves the best reachable score, so a stretch with equal ends needs no solving.
    if first == last:
        return [first] * (len(moves) + 1)
    if len(moves) == 1:
        return [first, last]
    half = len(moves) // 2
    middle = start.after(moves[:half])
    score = solve(middle).score
    earlier = _reachable(start, moves[:half], first, score)
    return earlier + _reachable(middle, moves[half:], score, last)[1:]


# The released names, which are public.
Slip, Review, review = Setback, Hindsight, hindsight
