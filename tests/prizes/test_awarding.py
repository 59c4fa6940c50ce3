"""A prize is written as it is won, shown once, and never taken back."""

from datetime import timedelta

import pytest
from sqlalchemy import update

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.prizes.medals import Medal
from app.core.prizes.prize import GOLD, HOLES, RUN, WINS, Prize
from app.core.solver.courses import lay_out
from app.core.tour import CODES
from app.models import prizes
from tests.support import tables
from tests.support.lines import best, daily, lazy
from tests.support.prizes import count, give, held, on_shelf
from tests.support.stored import rows
from tests.support.transfers import accept, transfer_link

COURSE = CODES[0]
CLEAR = best(lay_out(COURSE).tee(1))


def quick(seed):
    return RoundCode(Kind(deals=Deals.GENTLE, holes=1), seed)


def news(page):
    return [each["data-new-prize"] for each in page.all("[data-new-prize]")]


def test_the_count_moves_with_the_clearing_move_and_only_once(player):
    give(player, {HOLES: 40})
    player.open(f"/r/{COURSE}")
    assert count(player.play(CLEAR)) == count(player.get("/today")) == 41
    assert "4 more for a new table" in player.page.text
    player.press(action="undo")
    assert count(player.press(action="redo")) == 41
    player.press(action="next")
    assert count(player.get("/prizes")) == 41


def test_a_hole_with_a_hint_is_not_counted_and_the_next_is(player):
    player.open(f"/r/{COURSE}")
    assert "not add to your holes cleared" in player.click("hint").one("#question").text
    player.press(action="hint")
    assert "is not counted" in player.play(CLEAR).one("[data-count]").text
    assert not held(player).keys() & {HOLES, RUN}
    player.press(action="next")
    assert count(player.play(best(lay_out(COURSE).tee(2)))) == 1


@pytest.mark.parametrize("htmx", [True, False])
def test_a_new_prize_is_shown_once_in_the_result(player, htmx):
    give(player, {HOLES: 2, RUN: 30})
    player.open(f"/r/{COURSE}")
    assert "card-back-daisies" in news(player.play(CLEAR, htmx))
    assert player.page.all("#result [data-new-prize]")
    assert "card-back-daisies" in news(player.press(htmx, action="draw"))  # one tap too many
    assert not news(player.open(f"/r/{COURSE}"))
    player.play_holes(COURSE, style=lazy)
    assert "card-back-daisies" not in news(player.page)


def test_a_prize_whose_reply_was_lost_is_shown_on_the_way_back_but_not_a_day_later(player, clock):
    give(player, {HOLES: 2})
    player.open(f"/r/{COURSE}")
    soon, later = player.twin(), player.twin()
    player.play(CLEAR)
    assert "card-back-daisies" in news(soon.open(f"/r/{COURSE}"))
    clock.shift(timedelta(days=1))
    assert not news(later.open(f"/r/{COURSE}"))


def test_a_move_whose_prize_cannot_be_written_is_not_made(player, app, monkeypatch):
    player.open(f"/r/{COURSE}")
    player.play(CLEAR[:-1])
    before = rows(app)
    monkeypatch.setattr(prizes, "keep", lambda *_, **__: 1 / 0)
    assert player.press(column=CLEAR[-1]).status == 500
    assert rows(app) == before


def test_a_stale_tab_wins_nothing_twice(player):
    player.open(f"/r/{COURSE}")
    stale = player.play(CLEAR[:-1])
    player.play(CLEAR[-1])
    player.page = stale
    assert count(player.press(column=CLEAR[-1])) == 1


def test_wins_in_a_row_are_first_goes_without_help(player):
    for seed, style in enumerate((best, best, lazy, best)):
        player.play_holes(quick(seed), style=style)
    player.play_holes(quick(3), style=best, attempt=2)
    player.play_holes(COURSE, style=lazy)
    player.play_holes(quick(4), style=best)
    assert held(player)[WINS] == 2
    player.play_holes(quick(5), style=best)
    player.open(f"/r/{quick(6)}")
    player.press(presses="draw undo")
    player.play_holes(quick(6), style=best)
    player.play_holes(quick(7), style=best)
    assert held(player)[WINS] == 3


@pytest.mark.parametrize("way_round", [1, -1])
def test_joining_devices_keeps_the_better_of_each(player, friend, clock, way_round):
    for someone, style in ((player, lazy), (friend, best)):  # the worse games then count
        someone.play_holes(daily(11), style=style)
        someone.play_holes(COURSE, style=style)
    player.play_holes(quick(1), style=best)
    holes = held(player)[HOLES] + held(friend)[HOLES]
    giver, receiver = (player, friend)[::way_round]
    accept(giver, transfer_link(receiver))
    both = held(giver)
    assert (both[Prize.medal(daily(11).day)], both[Prize.course(COURSE)]) == (Medal.GOLD, GOLD)
    assert both[HOLES] == holes
    assert giver.get("/today").one(".prize [data-medal]")["data-medal"] == "gold"
    assert f"course-{COURSE}" in on_shelf(receiver)


def test_pruning_and_moderation_lower_nothing(player, clock, run):
    player.play_holes(daily(11), style=best)
    player.play_holes(daily(10), holes=1)
    player.play_holes(COURSE, holes=2, style=best)
    before = held(player)
    assert run("remove-score", "--round", daily(11), "--row", 1).exit_code == 0
    clock.shift(timedelta(days=401))
    assert "Deleted 2 " in run("prune").stdout
    with player.app.app_context():
        assert prizes.held(1, before) == before


def test_prizes_are_downloaded_and_deleted_with_their_player(player, app):
    player.play_holes(COURSE, style=best)
    download = player.get("/me/data.json").response.json["prizes"]
    assert {(each["sort"], each["name"]): each["level"] for each in download} == held(player)
    player.post("/me/delete")
    assert rows(app, tables.prizes) == []


@pytest.mark.parametrize("database", [{}])
@pytest.mark.parametrize("column", ["level", "won_at", "name", "sort"])
def test_damaged_prizes_spoil_no_page_and_no_move(player, app, clock, column):
    player.play_holes(daily(11), style=best)
    player.play_holes(COURSE, style=best)
    with app.app_context():
        junk = tables.prizes.c[column].concat("x")
        tables.execute(update(tables.prizes).values({column: junk}))
    player.play_holes(daily(10), style=best)
    for page in ("/today", "/prizes", "/tour", "/rounds", "/settings/looks", f"/r/{daily(11)}"):
        assert player.get(page).status == 200
