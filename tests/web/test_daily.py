from datetime import UTC, date, datetime

import pytest
import time_machine

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY
from app.daily.medals import Medal
from app.models.games import SavedGame
from tests.support.lines import best, lazy
from tests.support.stored import play_holes


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 10, 21, 30, 20, tzinfo=UTC)) as clock:
        yield clock


def daily(day, kind=DAILY):
    return RoundCode.of_day(date(2026, 3, day), kind)


@pytest.mark.parametrize(
    "address",
    [
        *(
            "/short",
            "/short/",
            "/Short.",
            "/shortで",
            "/short/2026-3-10)",
            "/short?date=2026-03-10",
        ),
        *("/join?code=golf.example/short", "/join?code=golf.example/short/2026-03-10"),
    ],
)
def test_short_is_todays_three_holes(player, address):
    page = player.open(address)
    assert (page.code, len(page.all("[data-hole]"))) == (daily(10), 3)


def test_the_daily_button_leads_there_and_a_day_to_come_is_shut(player):
    assert player.open("/today").one("main .primary")["href"] == "/short"
    assert player.get("/short/2026-03-12").status == 404


def test_it_ends_with_the_streak_the_place_something_to_paste_and_the_next(player, app):
    player.play_holes(daily(8))
    player.play_holes(daily(9, LONG_DAILY), holes=1)
    player.play_holes(daily(10))
    for words in ("Daily streak: 3 days.", "first to finish", "opens in 2 h 30 min"):
        assert words in player.page.text
    assert "Daily #434" in player.page.one("#result-text").text
    assert player.page.all("main a[href='/daily/2026-03-10']")
    play_holes(app, "better", daily(10), style=best)
    assert "in place 2 of 2" in player.open("/short").text


@pytest.mark.parametrize(
    ("scores", "bests", "changes", "medal"),
    [
        ((0, 5, 5), (-3, 0, 0), {}, Medal.BRONZE),
        ((0, 5, 4), (-3, 0, 0), {}, Medal.SILVER),
        ((0, 3, 3), (-3, 0, 0), {}, Medal.SILVER),
        ((0, 3, 2), (-3, 0, 0), {}, Medal.GOLD),
        ((0, 4, 4), (0, 4, 4), {}, Medal.GOLD),
        ((0, 3, 2), (-3, 0, 0), {"is_aided": True}, Medal.BRONZE),
        ((0, 3, 2), (-3, 0, 0), {"attempt": 2}, None),
        ((0, 3), (-3, 0), {}, None),
    ],
)
def test_the_medal_on_a_day_whose_par_is_9(scores, bests, changes, medal):
    game = {"code": daily(1), "attempt": 1, "is_aided": False, "pars": (0, 5, 4)} | changes
    assert Medal.of(SavedGame(scores=scores, bests=bests, **game)) == medal


def test_what_is_pasted_has_the_number_the_marks_the_medal_and_the_streak(player):
    player.play_holes(daily(9))
    player.play_holes(daily(10), holes=1, style=best)
    player.play_holes(daily(10), holes=2, style=lazy)
    title, squares, _, prizes, link = player.page.one("#result-text").text.splitlines()
    assert (title, squares) == ("Golf Solitaire · Daily #434", "⛳🟥🟥")
    assert (prizes, link) == ("🥉 Bronze · 🔥 2 days in a row", f"http://localhost/r/{daily(10)}")


def test_the_calendar_has_each_days_better_medal_and_leads_to_both_of_its_rounds(player):
    player.play_holes(daily(6, LONG_DAILY), style=lazy)
    player.play_holes(daily(7, LONG_DAILY), style=lazy)
    player.play_holes(daily(7), style=best)
    page = player.get("/rounds")
    medals = [(each.parent["href"], each["data-medal"]) for each in page.all("[data-medal]")]
    assert medals == [("/daily/2026-03-06", "bronze"), ("/short/2026-03-07", "gold")]
    assert page.one("[aria-current=date]")["href"] == "/short/2026-03-10"
    nine = player.get(page.one("#daily a[href*='holes=9']")["href"])
    assert nine.one("[aria-current=date]")["href"] == "/daily/2026-03-10"


def test_the_nine_holes_are_not_offered_once_they_are_finished(player):
    assert player.get("/rounds").all("a[href='/daily']")
    player.play_holes(daily(10, LONG_DAILY))
    player.play_holes(daily(10))
    assert not player.page.all("main a[href^='/daily']")
    assert not player.get("/rounds").all("a[href='/daily']")
