"""The courses of the week and their shapes. As with every code, these values may never change."""

from datetime import date
from hashlib import sha256
from statistics import fmean

import pytest

from app.core.engine.code import WEEKS, BadCode, RoundCode
from app.core.engine.deal import COLUMN_HEIGHT, Deal, shuffled
from app.core.engine.kinds import TOUR, TOUR_HOLE, WEEKLY, WEEKLY_HOLE
from app.core.engine.position import Position
from app.core.engine.round import shape_of
from app.core.engine.rules import Rules
from app.core.engine.shapes import SHAPES
from app.core.solver.courses import lay_out
from app.core.solver.sweep import solve
from bench.plain_search import best_score
from scripts.players import clear_rate, ordinary

HOLES = (1, 2, 3)


@pytest.fixture(scope="module")
def first_weeks():
    return [lay_out(RoundCode(WEEKLY, week)) for week in WEEKS[:15]]


@pytest.mark.parametrize(
    ("day", "texts", "shuffles", "shapes"),
    [
        (date(2025, 1, 1), "Z403747E ZC09NCP3", (26, 443, 30), "bridge castle arrow"),
        (date(2026, 12, 21), "Z40377EG ZC09NPBV", (48, 43, 87), "peaks steps diamond"),
        (date(2040, 2, 29), "Z4037WYP ZC09QPVE", (25, 148, 250), "peaks hill steps"),
    ],
)
def test_a_weeks_codes_shuffles_and_shapes_are_pinned(day, texts, shuffles, shapes):
    code = RoundCode.of_week(day)
    assert (f"{code} {code.lone_hole(2)}", lay_out(code).shuffles) == (texts, shuffles)
    assert " ".join(shape_of(code, number).name for number in HOLES) == shapes


def test_the_cards_of_every_shape_are_pinned(first_weeks):
    digest = sha256()
    for start in (course.tee(number) for course in first_weeks for number in HOLES):
        piles = (*start.columns, start.foundation, start.stock)
        digest.update(" ".join(",".join(map(str, pile)) for pile in piles).encode())
    assert digest.hexdigest()[:16] == "4258c29787e9bf9b"


def test_a_week_runs_from_monday_to_sunday():
    mondays = [RoundCode.of_week(date(2026, 12, day)).monday.day for day in (20, 21, 27, 28)]
    assert mondays == [14, 21, 21, 28]


def test_every_hole_can_be_cleared_and_each_is_harder_than_the_last(first_weeks):
    holes = [[course.tee(number) for course in first_weeks] for number in HOLES]
    assert all(solve(start).score <= 0 for starts in holes for start in starts)
    first, second, third = (fmean(clear_rate(s, ordinary, 12) for s in starts) for starts in holes)
    assert first > 0.8 > 0.6 > second > 0.35 > third


def test_five_weeks_have_every_shape_once():
    first = WEEKS[0] + -WEEKS[0] % 5
    for start in range(first, first + 200, 5):
        codes = [RoundCode(WEEKLY, week) for week in range(start, start + 5)]
        assert {shape_of(code, number) for code in codes for number in HOLES} == set(SHAPES)


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.name)
def test_a_shape_fits_the_table_and_the_solver_agrees_with_the_plain_search_on_it(shape):
    assert max(map(sum, zip(shape.heights, shape.drops, strict=True))) <= COLUMN_HEIGHT
    start = Position.dealt(Deal.of(shuffled(shape.name), shape), Rules.STANDARD)
    assert (tuple(map(len, start.columns)), len(start.stock)) == (shape.heights, shape.stock)
    solution = solve(start)
    assert solution.score == best_score(start) == start.after(solution.moves).score


@pytest.mark.parametrize("code", [RoundCode(TOUR, 36), RoundCode(WEEKLY, WEEKS[0])], ids=str)
def test_a_lone_hole_is_that_hole_of_its_course(code):
    for number in HOLES:
        lone = RoundCode.parse(str(code.lone_hole(number)))
        assert (lone.whole, lone.number_in_whole(1)) == (code, number)
        assert lay_out(lone).tee(1) == lay_out(code).tee(number)


@pytest.mark.parametrize(
    ("kind", "seed"),
    [
        (WEEKLY, WEEKS[0] - 1),
        (WEEKLY, 2**27 - 1),
        (WEEKLY_HOLE, 5),
        (TOUR_HOLE, 2),
        (TOUR_HOLE, 111),
    ],
)
def test_a_code_for_no_course_is_refused(kind, seed):
    with pytest.raises(BadCode):
        RoundCode.parse(str(RoundCode(kind, seed)))
