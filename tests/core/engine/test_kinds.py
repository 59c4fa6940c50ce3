"""Short and gentle rounds. As with every code, these values may never change."""

from datetime import date
from hashlib import sha256
from itertools import product
from statistics import fmean

import pytest

from app.core.caddie.par import par
from app.core.engine.chosen import OPENING_HOLES
from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import (
    CLASSIC_FIRST_ROUND,
    COURSES,
    DAILY,
    FIRST_ROUND,
    LENGTHS,
    OFFERED_DEALS,
    TOUR,
    Deals,
    Kind,
)
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out, needs_search
from app.core.solver.sweep import solve
from scripts.players import any_card, clear_rate, longest_run, ordinary

KINDS = [Kind(*each) for each in product(Rules, OFFERED_DEALS, LENGTHS)]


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
    code = RoundCode(kind, 8)
    assert (str(code), str(code.rematch), lay_out(code).shuffles) == (text, rematch, shuffles)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_every_kind_reads_back_and_has_a_rematch_of_its_own_kind(kind):
    code = RoundCode.parse(str(RoundCode.from_hash("any text", kind)))
    assert code.kind == code.rematch.kind == kind


def test_the_short_daily_is_a_gentle_hole_an_ordinary_one_and_a_winnable_one():
    code = RoundCode.parse("YM0PJM7F")
    assert code == RoundCode.of_day(date(2026, 12, 25), DAILY)
    course = lay_out(code)
    assert (course.shuffles, code.rematch.kind) == ((105, 0, 1), Kind(deals=Deals.GENTLE, holes=3))
    assert max(par(course.tee(1)), solve(course.tee(3)).score) <= 0


def test_a_kind_that_is_still_unused_is_refused():
    with pytest.raises(BadCode, match="newer version"):
        RoundCode.parse("ZZZZZZZC")


def test_a_seed_too_large_for_its_kind_is_never_written_as_another_round():
    with pytest.raises(ValueError, match="27 bits"):
        str(RoundCode(Kind(holes=3), 2**27))


def digest(starts):
    piles = (pile for start in starts for pile in (*start.columns, start.stock))
    return sha256(" ".join(str(card) for pile in piles for card in pile).encode()).hexdigest()[:12]


def test_first_rounds_are_pinned_and_need_no_search():
    codes = [RoundCode(FIRST_ROUND, seed) for seed in range(24)]
    starts = [tee(code, number) for code in codes for number in range(1, 10)]
    assert (str(codes[8]), digest(starts)) == ("Z0000085", "422e136dd68a")
    assert not needs_search(codes[0])


def test_the_ordinary_player_clears_most_of_a_first_round_and_its_later_holes_ask_more():
    def rate(numbers):
        starts = [tee(RoundCode(FIRST_ROUND, seed), n) for seed in range(12) for n in numbers]
        assert max(solve(start).score for start in starts) <= 0
        return fmean(clear_rate(start, ordinary, 10, str(start.top)) for start in starts)

    first, middle, last = map(rate, ((1, 2, 3), (4, 5, 6), (7, 8, 9)))
    assert first > 0.93 > middle > 0.68 > last > 0.45


def test_any_card_that_fits_nearly_always_clears_a_classic_first_rounds_first_hole():
    starts = [tee(RoundCode(CLASSIC_FIRST_ROUND, seed), 1) for seed in range(len(OPENING_HOLES))]
    assert min(clear_rate(start, any_card, 150, "the test's own") for start in starts) >= 0.85


def test_classic_first_rounds_vary_and_are_pinned():
    codes = [RoundCode(CLASSIC_FIRST_ROUND, seed) for seed in range(200)]
    starts = [tee(code, number) for code in codes for number in (1, 2)]
    assert len({start.columns for start in starts}) == 400
    assert (str(codes[8]), digest(starts)) == ("YR00008T", "8d5371faa525")
    assert codes[8].rematch.kind == Kind(deals=Deals.GENTLE)


def test_the_tour_is_pinned():
    codes = [RoundCode(TOUR, number) for number in COURSES]
    starts = [tee(code, number) for code in codes for number in (1, 2, 3)]
    assert len({start.columns for start in starts}) == 108
    assert (str(codes[0]), digest(starts)) == ("YW000015", "5df72c8ac230")


def test_the_tour_begins_easy_and_ends_hard():
    def rates(style, courses):
        starts = (tee(RoundCode(TOUR, course), hole) for course in courses for hole in (1, 2, 3))
        return [clear_rate(start, style, 150, "the test's own") for start in starts]

    assert min(rates(any_card, COURSES[:3])) >= 0.85
    assert max(rates(longest_run, COURSES[-6:])) <= 0.1
