"""Short and gentle rounds. As with every code, these values may never change."""

from datetime import date
from itertools import product

import pytest

from app.caddie.par import par
from app.engine.code import BadCode, RoundCode
from app.engine.kinds import LENGTHS, SHORT_DAILY, Deals, Kind
from app.engine.rules import Rules
from app.solver.courses import lay_out
from app.solver.sweep import solve

KINDS = [Kind(*each) for each in product(Rules, Deals, LENGTHS)]


@pytest.mark.parametrize(
    ("kind", "text", "rematch", "shuffles"),
    [
        (Kind(holes=1), "W000008W", "W200B9RY", (0,)),
        (Kind(Rules.STRICT, Deals.GENTLE, 1), "WM000080", "WQBQPBCE", (114,)),
        (Kind(holes=3), "X4000085", "X4EQB9TP", (0, 0, 0)),
        (Kind(Rules.STANDARD, Deals.GENTLE, 3), "XG00008S", "XJTMHTJX", (43, 93, 38)),
        (Kind(Rules.WRAP, Deals.WINNABLE, 3), "Y000008H", "Y2QSVCDM", (0, 0, 0)),
        (Kind(Rules.WRAP, Deals.GENTLE), "YC000086", "YD3M4Y4E", (5, 12, 6, 0, 0, 3, 0, 14, 10)),
    ],
)
def test_codes_and_their_deals_are_pinned(kind, text, rematch, shuffles):
    code = RoundCode.of(kind, 8)
    assert (str(code), str(code.rematch), lay_out(code).shuffles) == (text, rematch, shuffles)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_kind_reads_back_and_has_a_rematch_of_its_own_kind(kind):
    code = RoundCode.parse(str(RoundCode.from_hash("any text", kind)))
    assert code.kind == code.rematch.kind == kind


def test_the_short_daily_is_a_gentle_hole_an_ordinary_one_and_a_winnable_one():
    code = RoundCode.parse("YM0PJM7F")
    assert code == RoundCode.of_day(date(2026, 12, 25), SHORT_DAILY)
    course = lay_out(code)
    assert (course.shuffles, code.rematch.kind) == ((105, 0, 1), Kind(holes=3))
    assert max(par(course.tee(1)), solve(course.tee(3)).score) <= 0


def test_a_kind_that_is_still_unused_is_refused():
    with pytest.raises(BadCode, match="newer version"):
        RoundCode.parse("ZZZZZZZC")


def test_a_seed_too_large_for_its_kind_is_never_written_as_another_round():
    with pytest.raises(ValueError, match="27 bits"):
        str(RoundCode.of(Kind(holes=3), 2**27))
