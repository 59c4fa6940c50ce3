"""What play asks of the solver. The site hands in its own, which rations and queues the work."""

from functools import lru_cache

from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.play.study import Study, study
from app.solver import advice
from app.solver.courses import lay_out
from app.solver.sweep import solve

best = lru_cache(maxsize=1024)(solve)  # friends play the same deals


class Solver:
    def best_score(self, start: Position) -> int:
        return best(start).score

    def hint(self, position: Position) -> Hint:
        solution = advice.hint(position)
        return Hint(solution.moves[0], solution.score)

    def study(self, start: Position, moves: str) -> Study:
        return study(start, moves)

    def study_if_ready(self, start: Position, moves: str) -> Study | None:
        """For a page that opens without it. Asking sets the work going."""
        return self.study(start, moves)

    def course(self, code: RoundCode) -> Course:
        return lay_out(code)
