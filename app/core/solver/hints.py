"""What a game asks of the solver: a hole's best score, and a hint."""

from threading import Lock

from cachetools import LRUCache, cached

from app.core.engine.game import Hint
from app.core.engine.position import DRAW, Position
from app.core.solver.sweep import Solution, solve

# Friends play the same deals, so the latest solutions are kept.
solved = LRUCache[Position, Solution](1024)
best = cached(solved, key=lambda position: position, lock=Lock())(solve)


class Solver:
    """The site plays with a subclass, which puts a rate limit on hints."""

    def best_score(self, start: Position) -> int:
        return best(start).score

    def hint(self, position: Position) -> Hint:
        solution = hint(position)
        return Hint(solution.moves[0], solution.score)


def hint(position: Position) -> Solution:
    """A best line from here that opens with a play, if any best line does."""
    solution = solve(position)
    if solution.moves.startswith(DRAW):
        for play in position.plays:
            onward = solve(position.after(play))
            if onward.score == solution.score:
                return Solution(solution.score, play + onward.moves)
    return solution
