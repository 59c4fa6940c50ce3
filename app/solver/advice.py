"""Hints."""

from app.engine.position import DRAW, Position
from app.solver.sweep import Solution, solve


def hint(position: Position) -> Solution:
    """A best line from here that opens with a play, if any best line does."""
    best = solve(position)
    if best.moves.startswith(DRAW):
        for play in position.plays:
            onward = solve(position.after(play))
            if onward.score == best.score:
                return Solution(best.score, play + onward.moves)
    return best
