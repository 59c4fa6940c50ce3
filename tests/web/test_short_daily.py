from datetime import UTC, date, datetime

import pytest
import time_machine

from app.engine.code import RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY
from tests.support.clubs import current, found
from tests.support.lines import CODE, best
from tests.support.stored import play_holes


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 10, 21, 30, 20, tzinfo=UTC)) as clock:
        yield clock


def daily(day, kind=SHORT_DAILY):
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
    assert player.open().one(".bar [data-daily]")["href"] == "/short"
    assert player.get("/short/2026-03-12").status == 404


def test_it_ends_with_the_streak_the_place_something_to_paste_and_the_next(player, app):
    player.play_holes(daily(8))
    player.play_holes(daily(9, DAILY), holes=1)
    player.play_holes(daily(10))
    for words in ("Daily streak: 3 days.", "first to finish", "opens in 2 h 30 min"):
        assert words in player.page.text
    assert "Short daily, 10 March 2026" in player.page.one("#result-text").text
    assert player.page.all("main a[href='/daily/2026-03-10']")
    play_holes(app, "better", daily(10), style=best)
    assert "in place 2 of 2" in player.open("/short").text


def test_the_calendar_misses_no_day_before_the_first_and_leads_to_both_dailies(player):
    assert not player.get("/rounds").all(".calendar .missed")
    player.play_holes(daily(7, DAILY))
    player.play_holes(daily(7), holes=1)
    page = player.get("/rounds")
    assert [day.contents[0] for day in page.all(".calendar .missed")] == ["8", "9"]
    assert page.one(".calendar .played")["href"] == "/daily/2026-03-07"
    assert page.one("[aria-current=date]")["href"] == "/short/2026-03-10"
    assert page.all("#daily a[href='/daily']")


@pytest.mark.parametrize("away_seconds", [0, 7200])
def test_home_says_what_is_waiting_when_nothing_is_unfinished(player, clock, away_seconds):
    def waiting():
        clock.shift(away_seconds)
        return [link["href"] for link in player.open("/").all("#waiting")]

    clock.move_to(datetime(2026, 3, 10, 1, tzinfo=UTC))
    assert waiting() == []
    player.play_holes(holes=8)
    assert waiting() == []
    player.play_holes(CODE, holes=1)
    assert waiting() == ["/short"]
    club_round = current(player, found(player))
    assert waiting() == [f"/r/{club_round}"]
    player.play_holes(club_round)
    player.play_holes(daily(10))
    assert waiting() == []
