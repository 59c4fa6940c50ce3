"""The solver as requests use it: rate-limited, and with its long jobs done elsewhere."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import TypeVar

from flask import Flask, current_app
from werkzeug.exceptions import TooManyRequests

from app.background import Busy, JobQueue
from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.play.solving import Solver
from app.play.study import Study, study
from app.solver.courses import lay_out, needs_search
from app.store import games
from app.web.plumbing import limits

HINT_COST, REVIEW_COST, SEARCH_COST = 1, 12, 20

T = TypeVar("T")

jobs = JobQueue()


class RateLimitedSolver(Solver):
    # A best score is not limited: it takes a whole hole to need one, and no move may be refused.

    def hint(self, position: Position) -> Hint:
        # A few milliseconds, which is less than it might wait in the background queue.
        limits.hit(limits.SOLVES, HINT_COST)
        return super().hint(position)

    def study(self, start: Position, moves: str) -> Study:
        return _run_job(REVIEW_COST, study, start, moves)

    def study_if_ready(self, start: Position, moves: str) -> Study | None:
        with suppress(Busy, TooManyRequests):  # whoever then waits for it is told
            _hit_limit_if_new(REVIEW_COST, study, start, moves)
            job = jobs.submit(study, start, moves)
            return job.result() if job.done() and not job.exception() else None
        return None

    def course(self, code: RoundCode) -> Course:
        if not needs_search(code):
            return super().course(code)
        return games.known_course(code) or _run_job(SEARCH_COST, lay_out, code)


def init_app(app: Flask) -> None:
    app.extensions["solver"] = RateLimitedSolver()


def solver() -> Solver:
    found: Solver = current_app.extensions["solver"]
    return found


def _run_job(cost: int, work: Callable[..., T], *arguments: Hashable) -> T:
    _hit_limit_if_new(cost, work, *arguments)
    return jobs.run(work, *arguments)


def _hit_limit_if_new(cost: int, work: Callable[..., object], *arguments: Hashable) -> None:
    if not jobs.has(work, *arguments):
        limits.hit(limits.SOLVES, cost)
