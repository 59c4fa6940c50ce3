"""Par is the same on every installation and in every release. These figures may never change."""

import pytest

from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.sweep import solve


@pytest.mark.parametrize(
    ("rules", "first_twelve", "sum_of_200"),
    [
        (Rules.STANDARD, [8, 3, 9, 15, 9, 7, 7, 6, 3, 4, 14, 5], 1300),
        (Rules.WRAP, [4, 3, 1, 9, 2, 4, 2, 5, 2, 3, 1, 1], 520),
        (Rules.STRICT, [5, 14, 2, 14, 5, 12, 9, 19, 10, 20, 10, 9], 1582),
    ],
)
def test_pars_are_pinned_and_can_always_be_made(rules, first_twelve, sum_of_200):
    starts = [tee(RoundCode(Kind(rules), seed), 1) for seed in range(200)]
    pars = list(map(par, starts))
    assert (pars[:12], sum(pars)) == (first_twelve, sum_of_200)
    assert all(solve(start).score <= par(start) for start in starts[:30])
