"""Choosing a round's deals, which for a winnable round takes the solver."""

from itertools import count

from app.engine.code import RoundCode
from app.engine.round import HOLES, Course, tee
from app.solver.sweep import solve


def lay_out(code: RoundCode) -> Course:
    if not code.winnable:
        return Course(code)
    return Course(code, tuple(_first_winnable(code, number) for number in range(1, HOLES + 1)))


def _first_winnable(code: RoundCode, number: int) -> int:
    # The solver is exact, so every installation and every release settles on the same shuffle.
    return next(shuffle for shuffle in count() if solve(tee(code, number, shuffle)).score <= 0)
