from random import Random

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.round import HOLES, tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out
from app.core.solver.hints import hint
from app.core.solver.sweep import solve
from bench.plain_search import best_score
from tests.support.lines import at_random, drawn, greedy

each_rule_set = pytest.mark.parametrize("rules", Rules)


def midway(rules, seed):
    start, random = tee(RoundCode(Kind(rules), seed), 1), Random(seed)
    line = greedy(start) if seed % 2 else at_random(start, random)
    return start.after(line[: random.randint(12, len(line))])


@each_rule_set
def test_it_agrees_with_the_plain_search_and_its_line_gets_there(rules):
    for position in [
        tee(RoundCode(Kind(rules), 1), 1),
        *(midway(rules, seed) for seed in range(120)),
    ]:
        solution = solve(position)
        end = position.after(solution.moves)
        assert end.is_over
        assert solution.score == end.score == best_score(position)


@pytest.mark.parametrize(
    ("position", "solution"),
    [
        (drawn("", top="7D", stock="2C 3C"), (-2, "")),
        (drawn("2C", top="7D"), (1, "")),
        (drawn("2C", top="7D", stock="9C 9D"), (1, "dd")),
        (drawn("AC", top="KD", stock="2C 9C", rules=Rules.WRAP), (-2, "1")),
        (drawn("AC", top="KD", stock="2C 9C"), (-1, "d1")),
    ],
)
def test_small_positions(position, solution):
    assert solve(position) == solution


def test_it_holds_back_a_card_that_fits_when_that_is_better():
    # The 8 fits at once, but is needed later as the bridge from the 9 to the 7.
    assert solve(drawn("7C 9C | 8C", top="7H", stock="TD")) == (0, "d121")


@each_rule_set
def test_following_hints_reaches_the_best_score_and_plays_whenever_that_is_as_good(rules):
    for seed in range(3):
        position = tee(RoundCode(Kind(rules), seed), 1)
        promised = solve(position).score
        while not position.is_over:
            advice = hint(position)
            assert advice.score == promised
            if advice.moves[0] == "d":
                assert all(solve(position.after(play)).score > promised for play in position.plays)
            position = position.after(advice.moves[0])
        assert position.score == promised


@each_rule_set
def test_every_hole_of_a_winnable_round_can_be_cleared(rules):
    course = lay_out(RoundCode(Kind(rules, Deals.WINNABLE), 5))
    for start in map(course.tee, range(1, HOLES + 1)):
        assert start.after(solve(start).moves).is_cleared


def test_a_column_of_more_than_five_cards_is_refused():
    assert solve(drawn("6C 5C 4C 3C 2C", top="AD")).score == 0
    with pytest.raises(ValueError, match="up to 5 cards"):
        solve(drawn("7C 6C 5C 4C 3C 2C", top="AD"))
