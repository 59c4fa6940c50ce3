"""The solver as requests use it: remembered, rate-limited, and one job at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from cachetools import LRUCache, cached

from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.solver import advice
from app.solver.courses import lay_out
from app.solver.sweep import solve
from app.store import games
from app.web import limits

# In solves, roughly.
HINT_COST, REVIEW_COST, WINNABLE_COST = 1, 8, 20

_solver = Lock()


@contextmanager
def _turn(cost: int) -> Iterator[None]:
    limits.spend(limits.SOLVES, cost)
    # Threads take turns at the interpreter, so several jobs at once would crowd out the moves.
    with _solver:
        yield


@cached(LRUCache(1024), lock=Lock())
def best_score(start: Position) -> int:
    # Not limited: it takes a whole hole of moves to get here, and a move must not be refused.
    return solve(start).score


def hint(position: Position) -> Hint:
    with _turn(HINT_COST):
        solution = advice.hint(position)
    return Hint(solution.moves[0], solution.score)


@cached(LRUCache(512), lock=Lock())
def review(start: Position, moves: str) -> advice.Review:
    with _turn(REVIEW_COST):
        return advice.review(start, moves)


def course(code: RoundCode) -> Course:
    return _winnable_course(code) if code.winnable else lay_out(code)


@cached(LRUCache(1024), lock=Lock())
def _winnable_course(code: RoundCode) -> Course:
    if known := games.known_course(code):
        return known
    with _turn(WINNABLE_COST):
        return lay_out(code)
