from datetime import UTC, date, datetime, timedelta

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import LONG_DAILY, Kind
from app.core.engine.round import tee
from app.core.prizes.prize import WON, Prize
from app.daily.days import daily_number
from tests.support.lines import daily, lazy
from tests.support.prizes import give


def streak(player):
    return int(player.get("/today").one("[data-streak]")["data-streak"])


def has_played(player, *days):
    give(player, {Prize.streak_day(date(2026, 3, day)): WON for day in days})


@pytest.mark.parametrize(
    ("zone", "days", "length"),
    [
        ("Europe/London", [], 0),
        ("Europe/London", [27, 28, 29], 3),  # the clocks went forward that night
        ("Europe/London", [26, 27, 28], 3),
        ("Europe/London", [25, 26, 27], 0),
        ("Europe/London", [26, 28, 29], 2),
        ("Pacific/Auckland", [27, 28], 0),  # it is the 30th there, though the 29th in UTC
        ("Pacific/Auckland", [28, 29], 2),
        ("Pacific/Pago_Pago", [27, 28, 30], 2),  # the 29th, with tomorrow's played early
        ("Pacific/Pago_Pago", [27, 28, 29, 30], 4),
    ],
)
def test_a_streak_goes_by_the_players_own_calendar(player, clock, zone, days, length):
    clock.move_to(datetime(2026, 3, 29, 20, tzinfo=UTC))
    player.get("/daily/zone", query_string={"name": zone})
    has_played(player, *days)
    assert streak(player) == length


def test_a_day_counts_only_on_that_day_or_the_next(player, clock):
    for day in (8, 9, 10, 11):
        player.play_holes(daily(day))
    assert streak(player) == 2
    assert "2 days in a row" in player.page.one("#result-text").text
    assert "in a row" not in player.open(f"/r/{daily(9)}").one("#result-text").text


def test_the_next_day_is_the_players_own(player, clock):
    player.get("/daily/zone", query_string={"name": "Pacific/Kiritimati"})  # where it is the 12th
    player.open(f"/r/{daily(10, LONG_DAILY)}")
    player.play(lazy(tee(daily(10, LONG_DAILY), 1)))
    player.open(f"/r/{daily(11, LONG_DAILY)}")
    player.play(lazy(tee(daily(11, LONG_DAILY), 1)))
    assert streak(player) == 1


def test_a_pasted_result_has_the_streak_of_its_own_day(player, clock):
    for day in (11, 12, 13):
        player.play_holes(daily(day))
        clock.shift(timedelta(days=1))
    assert "2 days in a row" in player.open(f"/r/{daily(12)}").one("#result-text").text


def test_today_says_when_yesterdays_daily_would_save_the_streak(player, clock):
    has_played(player, 7, 8, 9)
    player.play_holes(daily(11))
    page = player.get("/today")
    assert page.one("[data-saves-streak]")["href"] == "/short/2026-03-10"
    assert ("streak of 3 days goes on" in page.text, streak(player)) == (True, 1)
    player.play_holes(daily(10), holes=1)
    assert (player.get("/today").all("[data-saves-streak]"), streak(player)) == ([], 5)


def test_a_streak_that_is_past_saving_is_not_spoken_of(player, clock):
    has_played(player, 7, 8)
    assert not player.get("/today").all("[data-saves-streak]")


@pytest.mark.parametrize("kind", ["daily", "short"])
def test_the_earliest_date_can_be_played(player, clock, kind):
    assert player.play_holes(player.open(f"/{kind}/0001-01-01").code).round.is_finished
    assert (player.page.status, streak(player)) == (200, 0)


def test_a_day_counts_once_a_hole_is_over_and_no_sooner(player, clock):
    first, *rest = lazy(tee(player.open("/daily").code, 1))
    player.play(first)
    assert streak(player) == 0
    player.play(rest)
    assert streak(player) == 1


def test_a_round_that_is_no_daily_adds_no_day(player, clock):
    player.play_holes(RoundCode(Kind(holes=1), date(2026, 3, 11).toordinal()))
    assert player.get("/today").one("[data-streak]")["data-streak"] == "0"


@pytest.mark.parametrize(
    ("day", "number"),
    [(date(2024, 12, 31), None), (date(2025, 1, 1), 1), (date(2026, 1, 1), 366)],
)
def test_the_first_numbered_daily_was_on_1_january_2025(day, number):
    assert daily_number(day) == number
