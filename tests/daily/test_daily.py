from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY
from app.core.prizes.medals import Medal
from app.core.prizes.prize import Prize
from tests.support.lines import best, daily, lazy
from tests.support.prizes import give
from tests.support.stored import play_holes


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 10, 21, 30, 20, tzinfo=UTC)) as clock:
        yield clock


TODAY = date(2026, 3, 10)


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
    player.play_holes(daily(9, LONG_DAILY), holes=1)
    player.play_holes(daily(10))
    for words in ("Daily streak: 2 days.", "first to finish", "opens in 2 h 30 min"):
        assert words in player.page.text
    assert "Daily #434" in player.page.one("#result-text").text
    assert not player.page.all("main a[href^='/daily']")
    play_holes(app, "better", daily(10), style=best)
    assert "in place 2 of 2" in player.open("/short").text


def test_what_is_pasted_has_the_number_the_marks_the_medal_and_the_streak(player):
    player.play_holes(daily(9))
    player.play_holes(daily(10), holes=1, style=best)
    player.play_holes(daily(10), holes=2, style=lazy)
    title, squares, _, prizes, link = player.page.one("#result-text").text.splitlines()
    assert (title, squares) == ("Golf Solitaire · Daily #434", "⛳🟥🟥")
    assert (prizes, link) == ("🥉 Bronze · 🔥 2 days in a row", player.page.invite)


def test_the_calendar_keeps_the_nine_holes_old_medals_and_leads_to_both_of_a_days_rounds(player):
    give(player, {Prize.nine_hole_medal(date(2026, 3, day)): Medal.BRONZE for day in (6, 7)})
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
    assert not player.get("/rounds").all("a[href='/daily']")


def test_daily_leads_to_todays_round_in_utc(player):
    assert player.get("/daily", follow=False).headers["Location"] == f"/daily/{TODAY}"


def test_a_day_is_the_same_for_everyone_whatever_their_rules(player, friend):
    friend.open("/")
    friend.new_round(rules="wrap")
    page = player.open("/daily/2024-02-29")
    assert page.cards == friend.open("/daily/2024-2-29/").cards
    assert page.one("caption").text.strip().endswith("The nine holes of 29 February 2024")
    assert player.play("d").cards == player.open(page.link).cards


@pytest.mark.parametrize(
    ("address", "words"),
    [
        (f"/daily/{TODAY + timedelta(days=2)}", "has not begun anywhere"),
        (f"/r/{RoundCode.of_day(date(9999, 1, 1))}", "has not begun anywhere"),
        ("/daily/2025-02-29", "not a date"),
        ("/daily/yesterday", "not a date"),
    ],
)
def test_a_day_that_is_none_is_refused(player, address, words):
    page = player.open(address)
    assert page.status == 404
    assert words in page.text


def test_a_crawler_finds_one_month_of_dailies_and_a_player_a_year(player):
    def months(someone):
        page, seen = someone.get("/rounds"), 1
        while earlier := page.all("[aria-label='Earlier month']"):
            page, seen = someone.get(earlier[0]["href"]), seen + 1
        return seen

    assert months(player) == 1
    assert "1900" not in player.get("/rounds?month=1900-01").one(".calendar").text
    player.play_holes(holes=1)
    assert months(player) in (12, 13)


def test_the_calendar_shows_finished_and_begun_days(player):
    player.play_holes(RoundCode.of_day(date(2026, 2, 2), DAILY))
    player.play_holes(RoundCode.of_day(date(2026, 2, 3)))
    assert "Today’s round is open" in player.page.text
    page = player.get("/rounds?month=2026-02")
    days = page.all(".calendar td a")
    assert [bool(day.select("[data-medal]")) for day in days[:3]] == [False, True, False]
    assert [bool(day.select(".begun")) for day in days[:3]] == [False, False, True]
    assert (len(days), days[0]["href"]) == (28, "/short/2026-02-01")


@pytest.mark.parametrize(
    ("played", "missed"),
    [((3,), 4), ((4, 5, 3), 6), ((9,), 10), ((10, 8, 9), 7), ((*range(2, 11), 1), None)],
)
def test_a_past_daily_leads_to_the_next_one_missed(player, played, missed):
    for day in played:
        player.play_holes(daily(day), style=lazy)
    links = [each["href"] for each in player.page.all("[data-next-missed]")]
    assert links == ([f"/short/2026-03-{missed:02}"] if missed else [])


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "../nowhere"])
def test_the_finish_says_when_the_next_daily_opens(player, zone):
    player.get("/daily/zone", query_string={"name": zone})
    now = datetime.now(UTC if ".." in zone else ZoneInfo(zone))
    player.play_holes(RoundCode.of_day(now.date()))
    hours = {23 - (now + timedelta(minutes=drift)).hour for drift in (-1, 0, 1)}
    assert any(f"opens in {each} h" in player.page.text for each in hours)


def test_on_the_first_of_a_month_the_one_before_leads_on_to_it(player, clock):
    clock.move_to(datetime(2026, 3, 1, 12, tzinfo=UTC))
    assert (
        "2026-03" in player.get("/rounds?month=2026-02").one("[aria-label='Later month']")["href"]
    )


def test_tomorrow_is_in_the_calendar_only_once_it_is_begun(player):
    def last_link():
        return player.get("/rounds").all(".calendar td a")[-1]["href"]

    assert last_link() == "/short/2026-03-10"
    player.play_holes(daily(11), holes=1)
    assert last_link() == "/short/2026-03-11"
