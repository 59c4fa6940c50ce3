"""The solver as requests use it: rate-limited, and with its long jobs done elsewhere."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar

from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.solver import advice
from app.solver.courses import lay_out
from app.solver.sweep import solve
from app.store import games
from app.thinking import Thinker
from app.web import limits

# In solves, roughly.
HINT_COST, REVIEW_COST, WINNABLE_COST = 1, 8, 20

T = TypeVar("T")

thinker = Thinker()


@lru_cache(maxsize=1024)
def best_score(start: Position) -> int:
    # Not limited: it takes a whole hole of moves to get here, and a move must not be refused.
    return solve(start).score


def hint(position: Position) -> Hint:
    # A few milliseconds, which is less than it might wait in the thinker's queue.
    limits.spend(limits.SOLVES, HINT_COST)
    solution = advice.hint(position)
    return Hint(solution.moves[0], solution.score)


def review(start: Position, moves: str) -> advice.Review:
    return _think(REVIEW_COST, advice.review, start, moves)


def course(code: RoundCode) -> Course:
    if not code.winnable:
        return lay_out(code)
    return games.known_course(code) or _think(WINNABLE_COST, lay_out, code)


def _think(cost: int, work: Callable[..., T], *arguments: Hashable) -> T:
    if not thinker.knows(work, *arguments):
        limits.spend(limits.SOLVES, cost)
    return thinker.think(work, *arguments)
