"""The solver and the caddie as requests use them: rate-limited, with long jobs done elsewhere."""

from concurrent.futures import Future

from flask import Flask, current_app

from app.background.jobs import JobQueue
from app.background.process import Job
from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.hole import Hole
from app.engine.position import Position
from app.engine.round import Course
from app.play.solving import Solver, best, solved
from app.play.study import Study
from app.solver.courses import needs_search
from app.store import games
from app.web.plumbing import limits, visitor

SOLVE_COST, STUDY_COST, SEARCH_COST = 1, 3, 20

jobs = JobQueue()


class RateLimitedSolver(Solver):
    # A best score is not limited: it takes a whole hole to need one, and no move may be refused.

    def hint(self, position: Position) -> Hint:
        # A few milliseconds, which is less than it might wait in the background queue.
        limits.hit(limits.SOLVES, SOLVE_COST)
        return super().hint(position)

    def course(self, code: RoundCode) -> Course:
        if not needs_search(code):
            return super().course(code)
        return games.known_course(code) or _search(code).result()


def init_app(app: Flask) -> None:
    app.extensions["solver"] = RateLimitedSolver()


def solver() -> Solver:
    found: Solver = current_app.extensions["solver"]
    return found


def best_score_from(position: Position) -> int:
    """For a position that the visitor chose."""
    if position not in solved:
        limits.hit(limits.SOLVES, SOLVE_COST)
    return best(position).score


def study(hole: Hole, is_limited: bool = True) -> Future[Study]:
    job = Job("app.play.studying:study", (hole.start, hole.moves))
    if is_limited and not jobs.has(job):
        limits.hit(limits.SOLVES, STUDY_COST)
    return jobs.submit(job, visitor.device())


def pars_of(courses: tuple[Course, ...]) -> Future[list[tuple[int, ...]]]:
    return jobs.submit(Job("app.solver.courses:pars_of", (courses,)), visitor.device())


def _search(code: RoundCode) -> Future[Course]:
    job = Job("app.solver.courses:lay_out", (code,))
    if not jobs.has(job):
        limits.hit(limits.SOLVES, SEARCH_COST)
    return jobs.submit(job, visitor.device(), is_urgent=True)  # somebody is waiting to play
