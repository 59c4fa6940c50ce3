"""What is made of the caddie's notes, against values worked out by hand."""

from random import Random

import pytest

from app.core.caddie.analyser import analyse
from app.core.caddie.analysis import Analysis
from app.core.caddie.skill import luck, rank, recent_skill, skill
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from scripts.players import any_card, line, longest_run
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
    found = analyse(drawn(*EIGHT_OR_SIX, stock), "2").analysis
    assert (found.lost, len(found.mistakes)) == (pytest.approx(lost, abs=0.01), mistakes)
    assert analyse(drawn(*EIGHT_OR_SIX, stock), "1").analysis.lost == 0


def test_costs_add_up_over_a_line():
    # Passing up the 8 on the 9 leaves a card, in place of a table cleared with two to spare.
    found = analyse(drawn(*EIGHT_OR_SIX, "9C 5D 5H"), "2dd").analysis
    assert [(each.step, each.cost) for each in found.mistakes] == [(0, 0.67), (2, 3)]
    assert found.lost == 3.67


def test_a_turn_with_a_move_made_on_a_hint_is_not_the_players():
    position = drawn(*EIGHT_OR_SIX, "9C 5D 5H")
    assert (
        analyse(position, "2dd", on_hint=(2,)).analysis[:2] == analyse(position, "2d1").analysis[:2]
    )
    assert analyse(position, "2dd", on_hint=(0, 1, 2)) == (Analysis(0, (), None, 0), ())


@pytest.mark.parametrize(
    ("played", "scores", "expected"),
    [
        (38, (5, 6, 7), "kind"),
        (59, (5, 6, 7), "kind"),
        (60, (5, 6, 7), ""),
        (38, (5, 6, 8), ""),
        (74, (5, 6, 8), ""),
        (75, (5, 6, 8), "unkind"),
        (95, (5, 6, 7), ""),
    ],
)
def test_the_cards_were_kind_or_unkind_where_skill_and_result_disagree(played, scores, expected):
    assert luck(played, scores, pars=(5, 5, 5)) == expected


def test_whoever_clears_every_hole_was_not_unlucky():
    assert luck(90, (0, 0, 0), pars=(-4, -4, -4)) == ""


@pytest.mark.parametrize(
    ("holes", "expected"),
    [
        ([(0, 1)], 100),
        ([(2, 1), (4, 1), (6, 1)], 64),
        ([(20, 1)], 0),
        ([(2, 0.5), (0, 0)], 64),
        ([(0, 0.2), (0, 0)], None),
    ],
)
def test_skill_follows_from_what_the_players_own_choices_cost_a_hole(holes, expected):
    assert skill([Analysis(lost, (), None, own) for lost, own in holes]) == expected


def test_recent_skill_needs_nine_holes_and_goes_by_the_latest_72():
    good, bad = [Analysis(0, ())] * 3, [Analysis(4, ())] * 3
    assert recent_skill([good, bad]) is None
    assert recent_skill([good, bad, bad, good]) == 82
    assert recent_skill([good] * 24 + [bad]) == 100
    assert [rank(each) for each in (0, 49, 50, 89, 90, 100)] == [0, 0, 1, 4, 5, 5]


@pytest.mark.parametrize(("style", "about"), [(longest_run, 65), (any_card, 50)])
def test_the_simple_players_score_about_what_the_help_says(style, about):
    starts, random = [tee(RoundCode(Kind(), seed), 1) for seed in range(16)], Random(0)
    found = [analyse(start, line(start, style, random)).analysis for start in starts]
    assert skill(found) == pytest.approx(about, abs=9)
