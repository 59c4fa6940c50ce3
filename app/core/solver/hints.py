"""What a game asks of the solver: a hole's best score, a hint, and where it went wrong."""

from bisect import bisect_left
from threading import Lock

from cachetools import LRUCache, cached

from app.core.engine.game import Hint
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, Position
from app.core.solver.sweep import Solution, solve

# Friends play the same deals, so the latest solutions are kept.
solved = LRUCache[Position, Solution](1024)
best = cached(solved, key=lambda position: position, lock=Lock())(solve)


class Solver:
    """The site plays with a subclass, which puts a rate limit on hints and rewinds."""

    def best_score(self, start: Position) -> int:
        return best(start).score

    def hint(self, position: Position) -> Hint:
        solution = hint(position)
        return Hint(solution.moves[0], solution.score)

    def wrong_step(self, lost: Hole) -> int:
        """How many moves came before the one that lost a hole which could have been cleared."""

        def is_lost_by(step: int) -> bool:
            return solve(lost.start.after(lost.moves[: step + 1])).score > 0

        # A hole that is lost stays lost, so the steps are in order and can be bisected.
        return bisect_left(range(len(lost.moves)), True, key=is_lost_by)


def hint(position: Position) -> Solution:
    """A best line from here that opens with a play, if any best line does."""
    solution = solve(position)
    if solution.moves.startswith(DRAW):
        for play in position.plays:
            onward = solve(position.after(play))
            if onward.score == solution.score:
                return Solution(solution.score, play + onward.moves)
    return solution
