from datetime import UTC, date, datetime

import icalendar
import pytest

from app.web.vtimezone import _yearly_rule
from tests.support.clubs import found, press


@pytest.fixture
def database():
    return {}


def entry(player, link):
    return icalendar.Calendar.from_ical(player.get(f"{link}/calendar.ics").html)


def test_it_has_a_name_and_a_change_raises_its_sequence(player, link):
    before = entry(player, link)
    press(player, link, "change", time="21:00")
    after = entry(player, link)
    assert before["x-wr-calname"] == before["name"] == "The Nineteenth"
    assert before.events[0]["uid"] == after.events[0]["uid"]
    assert before.events[0]["dtstamp"].dt.date() == date(2026, 3, 11)
    assert before.events[0]["sequence"] < after.events[0]["sequence"]


def test_a_zone_is_two_yearly_rules_at_the_hour_that_the_clock_shows(player, clock):
    link = found(player, zone="America/New_York")
    (zone,) = entry(player, link).timezones
    rules = [(each["dtstart"].dt.hour, each["rrule"].to_ical()) for each in zone.subcomponents]
    assert rules == [
        (2, b"FREQ=YEARLY;BYDAY=2SU;BYMONTH=3"),
        (2, b"FREQ=YEARLY;BYDAY=1SU;BYMONTH=11"),
    ]


def test_changes_that_stop_or_are_too_few_to_show_a_rule_get_none():
    marches = (date(year, 3, day) for year in range(2026, 2054) for day in range(8, 15))
    sundays = [day for day in marches if day.weekday() == 6]
    assert _yearly_rule(sundays, 2053) == {"freq": "yearly", "bymonth": 3, "byday": "2SU"}
    assert _yearly_rule(sundays[:-1], 2053) is None
    assert _yearly_rule(sundays[-2:], 2053) is None


def test_a_file_from_the_week_that_skips_its_hour_keeps_that_hour(player, clock):
    clock.move_to(datetime(2026, 3, 25, tzinfo=UTC))
    link = found(player, weekday="6", time="02:30", zone="Europe/Berlin")
    assert entry(player, link).events[0].start.isoformat() == "2026-03-22T02:30:00+01:00"
