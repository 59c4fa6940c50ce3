import re
from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY
from app.core.prizes.medals import Medal
from app.core.prizes.prize import Prize
from app.core.solver.courses import lay_out
from tests.support.lines import best, daily, lazy
from tests.support.prizes import give
from tests.support.stored import play_holes

DAY = daily(11)


def medals(page):
    return [each["data-medal"] for each in page.all(".prize [data-medal], .verdict [data-medal]")]


def test_a_bronze_offers_silver_in_one_press_and_the_leaderboard_keeps_the_first_go(player, clock):
    first = player.play_holes(DAY, style=lazy)
    assert player.page.one(".summary .primary").text == "Try again for silver"
    assert player.get("/today").one("main .primary").text == "Try again for silver"
    assert player.submit(".summary .primary").stat("hole") == 1
    player.play_holes(DAY, style=best, attempt=2)
    assert medals(player.page) == medals(player.get("/today")) == ["silver"]
    assert "Gold is for the first attempt" in player.page.text
    assert player.page.one("#board [data-total]")["data-total"] == str(first.round.total)
    page = player.open(f"/r/{DAY}")
    assert (medals(page), page.one("[data-held-medal]")["data-held-medal"]) == (
        ["bronze"],
        "silver",
    )
    assert "Try again for silver" not in page.text


def test_a_rewind_says_that_it_costs_gold_and_can_win_silver(player, clock):
    player.open(f"/r/{DAY}")
    player.play(lazy(lay_out(DAY).tee(1)))
    assert "still win silver, but not gold" in player.click("rewind").one("#question").text
    gold, silver = player.press(action="rewind").one("[data-target]").text.splitlines()
    assert ["not in this attempt" in line for line in (gold, silver)] == [True, False]
    player.play_holes(DAY, style=best)
    assert medals(player.page) == ["silver"]


@pytest.mark.parametrize("before", ["", "draw undo"])
def test_a_hint_says_that_it_costs_the_medal_and_does(player, clock, before):
    player.open(f"/r/{DAY}")
    if before:
        player.press(presses=before)
    assert "no more than bronze" in player.click("hint").one("#question").text
    player.press(action="hint")
    player.play_holes(DAY, style=best)
    assert medals(player.page) == medals(player.get("/today")) == ["bronze"]


def test_the_table_says_how_the_round_stands_against_both_marks(player, clock):
    target = player.open(f"/r/{DAY}").one("[data-target]").text
    gold, silver = map(int, re.findall(r"of (-?\d+)", target.replace("−", "-")))
    total = player.play_holes(DAY, holes=1, style=best).round.total
    lines = player.page.one("[data-target]").text.splitlines()
    assert [line.rpartition(" · ")[2] for line in lines] == [
        f"room for {gold - total} more cards",
        f"room for {silver - total} more cards",
    ]
    total = player.play_holes(DAY, holes=1, style=lazy).round.total
    assert player.page.one("[data-target]").text.endswith(f"{total - silver} too many")


def test_the_nine_holes_win_no_medal_and_an_old_one_stands_only_beside_them(player, clock):
    player.play_holes(daily(10, LONG_DAILY), style=best)
    assert not player.get("/rounds").all("[data-medal]")
    give(player, {Prize.nine_hole_medal(DAY.day): Medal.GOLD})
    player.play_holes(daily(11, LONG_DAILY), style=lazy)
    assert "Your medal for these nine holes: Gold" in player.page.text
    assert not player.get("/today").all("[data-medal]")
    player.play_holes(DAY, style=lazy)
    assert medals(player.page) == medals(player.get("/today")) == ["bronze"]


def test_the_twentieth_day_with_a_medal_wins_its_months_trophy(player, app, clock):
    def trophy():
        return " ".join(player.get("/rounds?month=2026-01").one(".trophy").text.split())

    device = player.device
    for day in (date(2025, 12, 31), *(date(2026, 1, n) for n in range(1, 20)), date(2026, 2, 1)):
        play_holes(app, device, RoundCode.of_day(day, DAILY), style=lazy)
    play_holes(app, device, RoundCode.of_day(date(2026, 1, 1), LONG_DAILY), style=lazy)
    play_holes(app, device, last := RoundCode.of_day(date(2026, 1, 31), DAILY), 2, lazy)
    assert trophy().startswith("1 more medal wins")
    play_holes(app, device, last, 1, lazy)
    assert trophy() == "This month’s trophy is yours!"
