"""A time zone for a calendar file, as yearly rules.

icalendar's own gives lists of dates, which ical.js and Outlook misread.
"""

from bisect import bisect_left
from calendar import monthrange
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from icalendar import Component, Timezone, TimezoneDaylight, TimezoneStandard

YEARS = 28  # in which every date falls on every weekday
WEEKDAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
MINUTE, WEEK = timedelta(minutes=1), timedelta(weeks=1)


class Change(NamedTuple):
    at: datetime  # as the clock shows just before it changes
    before: timedelta
    after: timedelta


def vtimezone(zone: ZoneInfo, first_year: int) -> Timezone:
    start, end = (datetime(year, 1, 1, tzinfo=UTC) for year in (first_year, first_year + YEARS))
    changes = list(_changes(zone, start, end))
    if not changes or changes[0].at.year > first_year:  # a parser needs one before the event
        offset = _offset(zone, start)
        changes.insert(0, Change(start.replace(tzinfo=None), offset, offset))
    alike = defaultdict[object, list[Change]](list)
    for each in changes:
        alike[each.before, each.after, each.at.month, each.at.weekday(), each.at.time()].append(
            each
        )
    component = Timezone(tzid=zone.key)
    for series in alike.values():
        rule = _yearly_rule([each.at for each in series], last_year=end.year - 1)
        for change in series[:1] if rule else series:
            component.add_component(_observance(change, rule))
    return component


def _offset(zone: ZoneInfo, moment: datetime) -> timedelta:
    return moment.astimezone(zone).utcoffset() or timedelta()


def _changes(zone: ZoneInfo, start: datetime, end: datetime) -> Iterator[Change]:
    for week in (start + n * WEEK for n in range((end - start) // WEEK)):
        before, after = _offset(zone, week), _offset(zone, week + WEEK)
        if before != after:
            yield Change(
                (_first_with(after, zone, week) + before).replace(tzinfo=None), before, after
            )


def _first_with(offset: timedelta, zone: ZoneInfo, week: datetime) -> datetime:
    def has_it(minutes: int) -> bool:
        return _offset(zone, week + minutes * MINUTE) == offset

    return week + bisect_left(range(WEEK // MINUTE), True, key=has_it) * MINUTE


def _yearly_rule(times: list[datetime], last_year: int) -> dict[str, object] | None:
    """The one rule that gives these times for ever, if any. They share a month and a weekday."""
    days, weekday = sorted({at.day for at in times}), WEEKDAYS[times[0].weekday()]
    if [at.year for at in times] != list(range(times[0].year, last_year + 1)) or len(days) != 7:
        return None
    rule: dict[str, object] = {"freq": "yearly", "bymonth": times[0].month}
    if days[-1] == monthrange(last_year, times[0].month)[1]:
        return rule | {"byday": f"-1{weekday}"}
    if days[-1] % 7 == 0:
        return rule | {"byday": f"{days[-1] // 7}{weekday}"}
    return rule | {"byday": weekday, "bymonthday": days}


def _observance(change: Change, rule: dict[str, object] | None) -> Component:
    observance = TimezoneDaylight() if change.after > change.before else TimezoneStandard()
    observance.add("dtstart", change.at)
    observance.add("tzoffsetfrom", change.before)
    observance.add("tzoffsetto", change.after)
    if rule:
        observance.add("rrule", rule)
    return observance
