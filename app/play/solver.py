"""What play asks of the solver. The site hands in its own, which rations and queues the work."""

from threading import Lock

from cachetools import LRUCache, cached

from app.engine.game import Hint
from app.engine.position import Position
from app.solver import advice
from app.solver.sweep import Solution, solve

solved = LRUCache[Position, Solution](1024)  # friends play the same deals
best = cached(solved, key=lambda position: position, lock=Lock())(solve)


class Solver:
    def best_score(self, start: Position) -> int:
        return best(start).score

    def hint(self, position: Position) -> Hint:
        solution = advice.hint(position)
        return Hint(solution.moves[0], solution.score)
