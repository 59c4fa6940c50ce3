"""The solver as requests use it: rate-limited, and with its long jobs done elsewhere."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar

from flask import Flask, current_app

from app.engine.code import RoundCode
from app.engine.game import Hint
from app.engine.position import Position
from app.engine.round import Course
from app.play.solving import Solver
from app.solver import advice
from app.solver.courses import lay_out
from app.store import games
from app.thinking import Thinker
from app.web.plumbing import limits

# In solves, roughly.
HINT_COST, REVIEW_COST, WINNABLE_COST = 1, 8, 20

T = TypeVar("T")

thinker = Thinker()


class RationedSolver(Solver):
    def __init__(self) -> None:
        # Not limited: it takes a whole hole of moves to need this, and a move must not be refused.
        self._best_score = lru_cache(maxsize=1024)(super().best_score)

    def best_score(self, start: Position) -> int:
        return self._best_score(start)

    def hint(self, position: Position) -> Hint:
        # A few milliseconds, which is less than it might wait in the thinker's queue.
        limits.spend(limits.SOLVES, HINT_COST)
        return super().hint(position)

    def review(self, start: Position, moves: str) -> advice.Review:
        return _think(REVIEW_COST, advice.review, start, moves)

    def course(self, code: RoundCode) -> Course:
        if not code.winnable:
            return super().course(code)
        return games.known_course(code) or _think(WINNABLE_COST, lay_out, code)


def init_app(app: Flask) -> None:
    app.extensions["solver"] = RationedSolver()


def solver() -> Solver:
    found: Solver = current_app.extensions["solver"]
    return found


def _think(cost: int, work: Callable[..., T], *arguments: Hashable) -> T:
    if not thinker.knows(work, *arguments):
        limits.spend(limits.SOLVES, cost)
    return thinker.think(work, *arguments)
