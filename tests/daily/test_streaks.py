from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.daily.days import best_streak, daily_number, streak
from tests.support.lines import lazy

TODAY = datetime.now(UTC).date()


@pytest.mark.parametrize(
    ("days", "length"),
    [
        ([], 0),
        ([30], 1),
        ([28, 29, 30], 3),
        ([27, 28, 29], 3),
        ([26, 27, 28], 0),
        ([27, 29, 30], 2),
    ],
)
def test_a_streak_counts_calendar_days_across_a_clock_change(days, length):
    now = datetime(2026, 3, 30, 13, tzinfo=UTC)
    assert streak({date(2026, 3, day) for day in days}, now) == length


def test_the_earliest_date_has_no_day_before_it():
    assert streak({date.min}, datetime(2026, 3, 30, tzinfo=UTC)) == 0


def test_days_in_a_row_make_a_streak(player):
    for days_ago in (4, 2, 1):
        player.play_holes(RoundCode.of_day(TODAY - timedelta(days=days_ago)), holes=1)
    assert player.get("/today").one("[data-streak]")["data-streak"] == "2"
    player.play_holes(RoundCode.of_day(TODAY))
    assert "Daily streak: 3 days" in player.page.text


@pytest.mark.parametrize(
    ("zone", "days", "length"),
    [
        ("Pacific/Auckland", [27, 28], 0),  # it is the 30th there, though the 29th in UTC
        ("Pacific/Auckland", [28, 29], 2),
        ("Pacific/Pago_Pago", [27, 28, 30], 2),  # the 29th, with tomorrow's played early
        ("Pacific/Pago_Pago", [27, 28, 29, 30], 4),
    ],
)
def test_a_streak_goes_by_the_players_own_calendar(zone, days, length):
    now = datetime(2026, 3, 29, 20, tzinfo=UTC).astimezone(ZoneInfo(zone))
    assert streak({date(2026, 3, day) for day in days}, now) == length


def test_the_best_streak_is_the_longest_ever():
    assert best_streak({date(2026, 3, day) for day in (1, 2, 3, 9, 10)}) == 3
    assert best_streak(set()) == 0


def test_a_day_counts_once_a_hole_is_closed_and_no_sooner(player, clock):
    def days():
        return int(player.get("/today").one("[data-streak]")["data-streak"])

    code = player.open("/daily").code
    first, *rest = lazy(tee(code, 1))
    player.play(first)
    assert days() == 0
    assert player.play(rest).all("#result")
    assert days() == 0
    player.press(action="next")
    assert days() == 1


def test_a_round_that_is_no_daily_adds_no_day(player, clock):
    player.play_holes(RoundCode(Kind(holes=1), date(2026, 3, 11).toordinal()))
    assert player.get("/today").one("[data-streak]")["data-streak"] == "0"


@pytest.mark.parametrize(
    ("day", "number"),
    [(date(2024, 12, 31), None), (date(2025, 1, 1), 1), (date(2026, 1, 1), 366)],
)
def test_the_first_numbered_daily_was_on_1_january_2025(day, number):
    assert daily_number(day) == number
