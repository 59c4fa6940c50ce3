"""Choosing a round's deals, which is a search if they are gentle, winnable or a week's."""

from collections.abc import Callable

from app.core.caddie.par import is_gentle
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals
from app.core.engine.position import Position
from app.core.engine.round import Course, tee
from app.core.solver import weekly
from app.core.solver.sweep import solve

SEARCHED = {Deals.GENTLE, Deals.WINNABLE, Deals.WEEK}


def lay_out(code: RoundCode, pause: Callable[[], object] = lambda: None) -> Course:
    """`pause` is called between two shuffles, so that other work can have its turn."""
    numbers = range(1, code.holes + 1)
    return Course(code, tuple(_first_shuffle(code, number, pause) for number in numbers))


def needs_search(code: RoundCode) -> bool:
    return not SEARCHED.isdisjoint(code.kind.deals_by_hole)


def _first_shuffle(code: RoundCode, number: int, pause: Callable[[], object]) -> int:
    # The tests are exact, so every installation and every release settles on the same shuffle.
    deals, shuffle = code.kind.deals_by_hole[number - 1], 0
    if deals not in SEARCHED:
        return shuffle
    if deals is Deals.WEEK:
        passes = weekly.TESTS[code.number_in_whole(number) - 1]
    else:
        passes = is_gentle if deals is Deals.GENTLE else _is_winnable
    while not passes(tee(code, number, shuffle)):
        shuffle += 1
        pause()
    return shuffle


def _is_winnable(start: Position) -> bool:
    return solve(start).score <= 0
