"""What play asks of the solver. The site hands in its own, which rations and queues the work."""

from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.solver import advice
from app.solver.courses import lay_out
from app.solver.sweep import solve


class Solver:
    def best_score(self, start: Position) -> int:
        return solve(start).score

    def hint(self, position: Position) -> Hint:
        solution = advice.hint(position)
        return Hint(solution.moves[0], solution.score)

    def review(self, start: Position, moves: str) -> advice.Review:
        return advice.review(start, moves)

    def course(self, code: RoundCode) -> Course:
        return lay_out(code)
