"""The solver and the caddie as requests use them: rate-limited, with long jobs done elsewhere."""

import time
from concurrent.futures import Future
from threading import Condition
from typing import TypeVar

from cachetools import LRUCache, cached
from sqlalchemy import select

from app.background.jobs import JobQueue
from app.background.process import Job
from app.core.caddie.analysis import Findings
from app.core.engine.code import RoundCode
from app.core.engine.game import Hint
from app.core.engine.hole import Hole
from app.core.engine.position import Position
from app.core.engine.round import Course
from app.core.solver.courses import lay_out, needs_search
from app.core.solver.hints import Solver, best, solved
from app.database import db
from app.models import queries
from app.models.games import SavedGame
from app.web import limits, visitor

SOLVE_COST, ANALYSIS_COST, REWIND_COST = 1, 3, 3
SEARCH_COST, ONE_HOLE_SEARCH_COST = 20, 5

ANALYSER = "app.core.caddie.analyser:analyse"

T = TypeVar("T")

queue = JobQueue()
weeks_dealt = LRUCache[RoundCode, Course](1024)


class RateLimitedSolver(Solver):
    # A best score is not limited: it takes a whole hole to need one, and no move may be refused.

    def hint(self, position: Position) -> Hint:
        # A few milliseconds, which is less than it might wait in the background queue.
        limits.hit(limits.SOLVES, SOLVE_COST)
        return super().hint(position)

    def wrong_step(self, lost: Hole) -> int:
        limits.hit(limits.SOLVES, REWIND_COST)
        return super().wrong_step(lost)


solver = RateLimitedSolver()


def course(code: RoundCode) -> Course:
    if not needs_search(code):
        return lay_out(code)
    for saved in queries.every(select(SavedGame).filter_by(code=code).limit(3)):
        return saved.course  # which spares the search
    if code.monday:
        return _week(code)
    if code.holes == 1:
        limits.hit(limits.SOLVES, ONE_HOLE_SEARCH_COST)
        return _search_here(code)
    job = Job("app.core.solver.courses:lay_out", (code,))
    if not queue.has(job):
        limits.hit(limits.SOLVES, SEARCH_COST)
    found: Course = wait_for(queue.submit(job, visitor.device(), is_urgent=True))
    return found


def _week(code: RoundCode) -> Course:
    """Everyone opens this week's course, so only dealing the others is rate-limited."""
    if code not in weeks_dealt and code != RoundCode.of_week(visitor.today()):
        limits.hit(limits.WEEKS)
    return _deal_week(code)


@cached(weeks_dealt, key=lambda code: code, condition=Condition())
def _deal_week(code: RoundCode) -> Course:
    """The condition makes those who ask at the same moment wait for one search."""
    return _search_here(code)


def _search_here(code: RoundCode) -> Course:
    """One hole, or a week's three, takes less time than the background process takes to start."""
    db.session.close()  # other requests need the connection meanwhile
    # Under gevent, even a sleep of no length lets the worker's other requests run.
    return lay_out(code, pause=lambda: time.sleep(0))


def best_score_from(position: Position) -> int:
    """The visitor chooses this position, so solving it counts against their rate limit."""
    if position not in solved:
        limits.hit(limits.SOLVES, SOLVE_COST)
    return best(position).score


def analyse(saved: SavedGame, number: int) -> Future[Findings]:
    """The visitor chooses this hole, so analysing it counts against their rate limit."""
    if not queue.has(job := analysis_job(saved, number)):
        limits.hit(limits.SOLVES, ANALYSIS_COST)
    return queue.submit(job, visitor.device())


def can_analyse() -> bool:
    return queue.can_load(ANALYSER)


def analysis_job(saved: SavedGame, number: int) -> Job:
    hole = saved.closed_hole(number)
    on_hint = tuple(step for of_hole, step in saved.on_hint if of_hole == number)
    return Job(ANALYSER, (hole.start, hole.moves, on_hint))


def wait_for(job: Future[T]) -> T:
    db.session.close()  # other requests need the connection meanwhile
    return job.result()
