"""What is made of the caddie's notes, against values worked out by hand."""

import pytest

from app.caddie.notes import Mistake
from app.caddie.reasons import Why
from app.play.study import Analysis, Habit, Handicap, costliest_habit, lessons, to_analyse
from app.play.studying import study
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
def test_every_cost_is_lost_but_only_half_a_card_is_a_mistake(stock, lost, mistakes):
    found = study(drawn(*EIGHT_OR_SIX, stock), "2").analysis
    assert (found.lost, len(found.mistakes)) == (pytest.approx(lost, abs=0.01), mistakes)
    assert study(drawn(*EIGHT_OR_SIX, stock), "1").analysis.lost == 0


def test_costs_add_up_over_a_line():
    # Passing up the 8 on the 9 leaves a card, in place of a table cleared with two to spare.
    found = study(drawn(*EIGHT_OR_SIX, "9C 5D 5H"), "2dd").analysis
    assert [(each.step, each.cost) for each in found.mistakes] == [(0, 0.67), (2, 3)]
    assert found.lost == 3.67


def hole(*mistakes):
    return Analysis(0, tuple(Mistake(step, cost, "", why) for step, cost, why in mistakes))


def test_a_rounds_lessons_are_its_three_costliest_mistakes_and_its_habit_is_by_their_sum():
    holes = [
        hole((5, 1.5, Why.SHEDS), (9, 3.0, Why.LONGER)),
        hole(),
        hole((2, 2.0, Why.KEEPS), (4, 0.5, Why.READY), (8, 9.0, None)),
    ]
    assert [(number, each.step) for number, each in lessons(holes)] == [(3, 8), (1, 9), (3, 2)]
    assert costliest_habit(holes) is Habit.STUCK_CARDS
    assert costliest_habit([hole()]) is None


def test_a_hole_is_analysed_again_if_its_mistakes_have_no_advice():
    assert to_analyse([Analysis(1, (Mistake(3, 1.0),)), hole((1, 1, None))], 3) == [1, 3]


def test_a_handicap_is_for_nine_holes_and_weighs_each_round_by_its_length():
    assert Handicap.of([(3, 4.0)]) == (12, 3, None, ())
    assert Handicap.of([(9, 10.0), (3, 14.0)]) == (18, 12, None, ())


def test_a_handicap_goes_by_the_latest_holes_and_names_the_rounds_that_it_lacks():
    rounds = [(9, lost) for lost in (1, None, 3, 4, 5, 6, 7, 9, 900, None)]
    assert Handicap.of(rounds) == (5, 63, (6.2, 2), (1,))
