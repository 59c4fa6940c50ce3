"""Choosing a round's deals, which is a search if they are to be gentle or winnable."""

from itertools import count

from app.core.caddie.par import is_gentle
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals
from app.core.engine.position import Position
from app.core.engine.round import Course, tee
from app.core.solver.sweep import solve

SEARCHED = {Deals.GENTLE, Deals.WINNABLE}


def lay_out(code: RoundCode) -> Course:
    holes = enumerate(code.kind.deals_by_hole, start=1)
    return Course(code, tuple(_first_shuffle(code, number, deals) for number, deals in holes))


def needs_search(code: RoundCode) -> bool:
    return not SEARCHED.isdisjoint(code.kind.deals_by_hole)


def _first_shuffle(code: RoundCode, number: int, deals: Deals) -> int:
    # Both tests are exact, so every installation and every release settles on the same shuffle.
    if deals not in SEARCHED:
        return 0
    passes = is_gentle if deals is Deals.GENTLE else _is_winnable
    return next(shuffle for shuffle in count() if passes(tee(code, number, shuffle)))


def _is_winnable(start: Position) -> bool:
    return solve(start).score <= 0
