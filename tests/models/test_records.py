"""A result and the shelf agree on each record."""

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.hole import longest_run
from app.core.engine.kinds import FIRST_ROUND, TOUR, Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.prizes.prize import RUN
from app.models import queries
from app.ways import records
from tests.support.lines import CODE, best, greedy, lazy
from tests.support.prizes import give
from tests.support.stored import as_device, tamper_with_latest


def bests(player):
    figures = player.get("/prizes").all("[data-bests] div")
    return {each.dt.text: each.dd.text for each in figures}


def test_a_first_round_is_the_one_to_beat(player):
    first = player.play_holes(RoundCode(FIRST_ROUND, 1), style=greedy)
    player.play_holes(RoundCode(Kind(), 7), style=lazy)
    player.play_holes(CODE, holes=8, style=lazy)
    player.play_holes(CODE, holes=1, style=best)
    assert "personal best" not in player.page.text
    assert bests(player)["9 holes"] == f"{first.round.total - sum(first.pars)} over par"
    assert player.get("/rounds").all("[data-statistics=standard] dd")[0].text == "3"


def test_each_rule_set_has_its_own_best_and_the_list_gives_the_rules_and_the_verdict(player):
    player.play_holes(RoundCode(Kind(Rules.WRAP, holes=1), 3), style=best)
    player.play_holes(RoundCode(Kind(holes=1), 3), style=lazy)
    assert list(bests(player))[:2] == ["1 hole", "1 hole · Kings and Aces connect"]
    row = " ".join(player.get("/rounds").all("main .rows a")[-1].text.split())
    assert "Kings and Aces connect" in row
    assert row.endswith("Cleared!")


def test_the_longest_run_may_be_on_the_tour_and_in_an_unfinished_round(player):
    player.play_holes(RoundCode(Kind(holes=1), 3), style=lazy)
    game = player.play_holes(RoundCode(TOUR, 1), holes=1, style=best)
    assert bests(player)["Longest run"] == str(longest_run(game.round.closed[0].moves))
    assert "3 holes" not in bests(player)


ONE = Kind(holes=1)


def is_personal_best(player, code):
    with as_device(player.app, device := player.device):
        return records.is_personal_best(queries.find(device, code))


@pytest.mark.parametrize(
    ("earlier", "by", "is_best"),
    [
        ({}, 1, True),
        ({}, 0, False),
        ({}, -1, False),
        ({"aided": True}, 1, False),
        ({"attempt": 2}, 1, False),
        ({"kind": "standard 3"}, 1, False),
    ],
)
def test_a_personal_best_beats_an_unaided_round_of_its_own_kind(player, app, earlier, by, is_best):
    game = player.play_holes(code := RoundCode(ONE, 4))
    to_par = game.round.total - sum(game.pars)
    player.play_holes(RoundCode(ONE, 3))
    tamper_with_latest(app, to_par=to_par + by, finished_at=1, **earlier)
    assert is_personal_best(player, code) == is_best


def test_a_round_with_help_is_no_personal_best(player, app):
    player.play_holes(RoundCode(ONE, 3), style=lazy)
    player.play_holes(code := RoundCode(ONE, 4))
    tamper_with_latest(app, aided=True)
    assert not is_personal_best(player, code)


@pytest.mark.parametrize(
    ("earlier", "is_longest"), [(None, False), (-1, True), (0, False), (1, False)]
)
def test_a_longest_run_beats_an_earlier_one(player, app, earlier, is_longest):
    run = longest_run(moves := best(tee(CODE, 1)))
    give(player, {} if earlier is None else {RUN: run + earlier})
    player.open()
    assert (f"Your longest run yet: {run}!" in player.play(moves).text) == is_longest


def test_a_result_tells_of_a_record_without_leading_with_it(player, app):
    player.play_holes(RoundCode(Kind(holes=3), 3), style=lazy)
    player.open(f"/r/{(code := RoundCode(Kind(holes=3), 8))}")
    result = player.play(greedy(tee(code, 1))).one("#result")
    assert "Your longest run yet" in result.p.text
    player.play_holes(code)
    assert "A personal best!" in player.page.one("[data-against-par]").text


@pytest.mark.parametrize("this", [{"aided": True}, {"to_par": 50}])
def test_a_later_round_does_not_make_an_earlier_one_a_personal_best(player, app, this):
    player.play_holes(RoundCode(ONE, 3), style=lazy)
    player.play_holes(code := RoundCode(ONE, 4))
    tamper_with_latest(app, **this)
    player.play_holes(RoundCode(ONE, 5), style=best)
    assert not is_personal_best(player, code)


def test_a_course_is_never_a_personal_best(player):
    player.play_holes(RoundCode(TOUR, 1), style=lazy)
    player.play_holes(RoundCode(TOUR, 2), style=best)
    assert "A personal best!" not in player.page.text
