"""What is made of the caddie's notes, against values worked out by hand."""

import pytest

from app.caddie.notes import Mistake
from app.play.study import Analysis, Handicap, Study, costliest, study
from tests.support.lines import drawn

# Either the 8 or the 6 goes on the 7, and the other waits for a 9 or a 5. The first of k such cards
# among n comes at (n + 1) / (k + 1) on average, and each draw before it costs one.
EIGHT_OR_SIX = "8C | 6C", "7D"


@pytest.mark.parametrize(
    ("stock", "lost", "mistakes"),
    [
        ("5C 5D 5H 5S 9C 9D 9H", 8 / 4 - 8 / 5, 0),
        ("5C 5D 5H 9C 9D", 6 / 3 - 6 / 4, 1),
        ("5C 5D 9C", 4 / 2 - 4 / 3, 1),
    ],
)
def test_every_cost_is_lost_but_only_half_a_stroke_is_a_mistake(stock, lost, mistakes):
    found = study(drawn(*EIGHT_OR_SIX, stock), "2")
    assert (found.lost, len(found.mistakes)) == (pytest.approx(lost, abs=0.001), mistakes)
    assert study(drawn(*EIGHT_OR_SIX, stock), "1").lost == 0


def test_costs_add_up_over_a_line():
    # Passing up the 8 on the 9 leaves a card, in place of a table cleared with two to spare.
    found = study(drawn(*EIGHT_OR_SIX, "9C 5D 5H"), "2dd")
    assert [(each.step, each.cost) for each in found.mistakes] == [(0, 0.6667), (2, 3)]
    assert found.lost == pytest.approx(3.6667)


def test_an_analysis_keeps_a_holes_three_costliest_mistakes():
    costs = (0.6, 2.345, 0.9, 4.0, 1.5)
    mistakes = tuple(Mistake(step, cost, "d", None) for step, cost in enumerate(costs))
    assert Analysis.of(Study(9.876, mistakes, (), ())) == (9.88, ((3, 4), (1, 2.35), (4, 1.5)))


def test_a_rounds_costliest_moments_come_from_any_hole():
    holes = [Analysis(0, ((5, 1.0), (9, 3.0))), Analysis(0, ()), Analysis(0, ((2, 2.0), (4, 0.5)))]
    assert costliest(holes) == [(1, 9, 3.0), (3, 2, 2.0), (1, 5, 1.0)]


def test_a_handicap_is_for_nine_holes_and_weighs_each_round_by_its_length():
    assert Handicap.of([]) is None
    assert Handicap.of([(3, 4.0)]) == (12, 3)
    assert Handicap.of([(9, 10.0), (3, 14.0)]) == (18, 12)
    assert Handicap.of([(9, lost) for lost in (1, 2, 3, 4, 5, 6, 7, 8, 900)]) == (4.5, 72)
