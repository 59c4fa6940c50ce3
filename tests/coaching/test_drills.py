import json
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from app.coaching import models as drills
from app.coaching.models import generated
from app.core.caddie.costs import run_costs
from app.core.caddie.drill import Drill
from app.core.caddie.outlook import Outlook
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from tests.support import tables
from tests.support.lines import drawn
from tests.support.player import HTMX, Player
from tests.support.stored import everything, rows
from tests.support.tables import execute
from tests.support.transfers import accept, transfer_link

THREE_HOLES = RoundCode(Kind(holes=3), 8)


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 11, 12, tzinfo=UTC)) as clock:
        yield clock


def next_drill(player):
    name = player.open("/drills").table_form[0].rpartition("/")[2]
    with player.app.app_context():
        return drills.find(player.device, name).drill


def answer(player, is_right, htmx=True):
    drill = next_drill(player)
    run = drill.turn.best() if is_right else max(drill.costs, key=drill.costs.get)
    page = player.play(run + "d" * (not drill.position.after(run).is_over), htmx)
    assert page.one("[data-verdict]")["data-verdict"] == ("good" if is_right else "missed")
    return drill.name


def analyse_a_round(player):
    player.play_holes(THREE_HOLES)
    player.submit("[data-action=analyse]")


def test_in_every_generated_drill_the_longest_run_is_a_clear_and_costly_mistake():
    assert len(generated()) == 800
    for number, text in enumerate(generated().values()):
        drill = Drill.parse(text)
        assert drill.text == text
        if number % 40 == 0:
            sight = drill.turn.sight
            assert drill.costs == pytest.approx(run_costs(sight, Outlook(sight)), abs=0.02)
            assert drill.turn.cost(sight.runs()[-1]) >= 1


def test_a_newcomer_has_a_drill_at_once_with_no_answer_showing_and_no_row_made(player, app):
    page = player.open("/drills")
    assert len(page.one("[data-to-come]")["data-to-come"]) == page.stat("stock") < 16
    assert not page.all("[data-better], [data-hinted], [data-verdict]")
    assert "no hints" in player.press(action="hint").text
    assert not player.page.all("[data-hinted]")
    assert everything(app) == set()


@pytest.mark.parametrize("htmx", [True, False])
def test_five_make_a_set_and_right_answers_in_a_row_are_kept(player, htmx):
    names = [answer(player, is_right, htmx) for is_right in (True, True, False, True, False)]
    assert len(set(names)) == 5
    assert "You got 3 out of 5. Right in a row: 0. Your best: 2." in player.page.text
    assert "Drill 1 of 5" in player.open("/drills").text
    assert "out of 5" not in player.open(f"/drills/{names[3]}").text


@pytest.mark.parametrize("is_the_givers", [False, True])
def test_right_answers_in_a_row_outlast_the_joining_of_devices(player, friend, is_the_givers):
    for _ in range(2):
        answer(player, is_right=True)
    answer(friend, is_right=False)
    giver, taker = (player, friend) if is_the_givers else (friend, player)
    accept(taker, transfer_link(giver))
    answer(friend, is_right=True)
    assert "Right in a row: 3. Your best: 3." in friend.page.text


def test_a_change_of_mind_before_the_draw_is_free_and_presses_after_it_lapse(player):
    drill = next_drill(player)
    wrong = drill.turn.sight.runs()[-1]
    presses = [*wrong, *["undo"] * len(wrong), *drill.turn.best(), "draw", "undo", "draw"]
    assert player.press(presses=" ".join(presses)).all("[data-verdict=good]")


def test_the_days_first_try_stands(player):
    drill = next_drill(player)
    other_tab = player.twin()
    other_tab.open("/drills")
    answer(player, False)
    reply = other_tab.press(presses=" ".join([*drill.turn.best(), "draw"]))
    assert reply.all("[data-verdict=missed]")


def test_a_missed_one_comes_back_on_a_later_day_and_a_solved_one_never(player, clock):
    solved, missed = answer(player, True), answer(player, False)
    assert next_drill(player).name not in (solved, missed)
    clock.shift(timedelta(days=1))
    assert answer(player, True) == missed
    clock.shift(timedelta(days=7))
    assert next_drill(player).name not in (solved, missed)


def test_a_players_own_costliest_mistakes_come_first_and_are_nobody_elses(player, friend, app):
    analyse_a_round(player)
    own = sorted(rows(app, tables.drills), key=lambda row: -row.cost)
    assert own
    assert friend.get(f"/drills/{own[0].name}").status == 404
    assert [answer(player, True) for _ in own] == [row.name for row in own]
    assert next_drill(player).name in generated()


def test_generated_ones_follow_the_players_rules(player):
    player.open()
    player.new_round(rules="wrap")
    assert next_drill(player).position.rules == "wrap"


def test_they_are_downloaded_and_move_and_are_deleted_with_their_player(player, app, clock):
    laptop = Player(app)
    both = answer(player, False)
    assert answer(laptop, True) == both
    only_here = answer(player, False)
    accept(player, transfer_link(laptop))
    stored = laptop.get("/me/data.json").response.json["drills"]
    assert {each["name"]: each["is_solved"] for each in stored} == {both: 1, only_here: 0}
    laptop.post("/me/delete")
    assert rows(app, tables.drills) == []


@pytest.mark.parametrize("moves", ["d", "99", "1111111"])
def test_moves_that_are_no_part_of_the_turn_are_refused(player, app, moves):
    action, fields = player.open("/drills").table_form
    sent = fields | {"moves": moves, "action": "draw"}
    assert player.send("POST", action, data=sent, headers=HTMX).status == 400
    assert everything(app) == set()


def test_a_damaged_one_is_passed_over(player, app):
    analyse_a_round(player)
    with app.app_context():
        execute(tables.drills.update().values(drill="standard/9D"))
    assert next_drill(player).name in generated()


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("is_right", [True, False])
def test_a_miss_can_be_tried_again_at_once_which_changes_no_record(player, app, htmx, is_right):
    drill = next_drill(player)
    answer(player, False)
    assert not player.page.all("[data-better], .way")
    assert player.get(player.page.one("#answer")["href"]).all("[data-demonstration] .better")
    before = everything(app)
    player.open(player.page.one("#again")["href"])
    page = player.play((drill.turn.best() if is_right else drill.turn.sight.runs()[-1]) + "d", htmx)
    assert page.one("[data-verdict]")["data-verdict"] == ("good" if is_right else "missed")
    assert (bool(page.all("[data-better]")), everything(app)) == (True, before)


def test_an_untried_drill_gives_its_answer_to_no_address(player):
    page = player.get(f"/drills/{next_drill(player).name}?then=shown")
    assert not page.all("[data-better], [data-verdict]")


def test_the_big_mistakes_that_have_a_reason_become_drills(player, app):
    analyse_a_round(player)
    costs = [each[1] for hole in json.loads(rows(app)[0].analysis) for each in hole[1]]
    own = rows(app, tables.drills)
    big = [cost for cost in costs if cost >= 1]
    assert (len(own), len(big)) == (5, 7)  # two are a matter of odds
    assert {row.cost for row in own} <= set(big)


def test_a_near_tie_is_a_right_answer():
    drill = Drill(drawn("8C | 6C", "7D", "5C 9C"), {"": 0.65, "1": 0, "2": 0.64})
    assert (drill.is_good("2"), drill.is_good("")) == (True, False)


def only_drill(app, position, costs):
    """Make the player's own drills all the same one."""
    drill = Drill(position, costs)
    with app.app_context():
        name = rows(app, tables.drills)[0].name
        execute(tables.drills.delete().where(tables.drills.c.name != name))
        execute(tables.drills.update().values(drill=drill.text, name=drill.name))
    return drill


@pytest.mark.parametrize("cost", [1, 0.6])
def test_a_stored_drill_that_is_a_matter_of_odds_or_a_near_tie_is_not_set(player, app, cost):
    analyse_a_round(player)
    only_drill(app, drawn("2C 7C 6C", "5D", "5H 5S"), {"": 0, "1": cost, "11": cost})
    assert next_drill(player).name in generated()


def test_a_drill_with_an_empty_stock_never_speaks_of_drawing(player, app):
    analyse_a_round(player)
    only_drill(app, drawn("2C 9C 8C | 6C", "7D"), {"": 2, "1": 1, "2": 1, "11": 0})
    assert "draw" not in player.open("/drills").one(".task").text
    ways = player.play("11").all(".way")
    assert [way.text.replace("\ufe0e", "") for way in ways] == ["Worse: 6♣", "Found: 8♣ 9♣"]
