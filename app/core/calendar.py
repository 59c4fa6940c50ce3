"""Days and time zones."""

from collections.abc import Set
from datetime import date, datetime, timedelta, timezone
from functools import cache
from itertools import groupby
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

DAY = timedelta(days=1)
FIRST_DAILY = date(2025, 1, 1)

_FURTHEST_AHEAD = timezone(timedelta(hours=14))  # where a date begins first

# With no folder to search, zoneinfo reads our pinned `tzdata`. The host's files may be years old.
reset_tzpath([])
ZoneInfo.clear_cache()


def daily_number(day: date) -> int | None:
    """Earlier days can be played too, and have no number."""
    return (day - FIRST_DAILY).days + 1 if day >= FIRST_DAILY else None


def has_begun(day: date, now: datetime) -> bool:
    """Whether this date has begun anywhere on Earth."""
    return day <= now.astimezone(_FURTHEST_AHEAD).date()


def streak(played: Set[date], now: datetime) -> int:
    """The days in a row that reach today or yesterday, by the calendar of `now`'s own time zone."""
    today = now.date()
    first = last = today if today in played else today - DAY
    if first not in played:
        return 0
    while first > date.min and first - DAY in played:
        first -= DAY
    while last + DAY in played:  # a day can be played as soon as it has begun anywhere
        last += DAY
    return (last - first).days + 1


def best_streak(played: Set[date]) -> int:
    # Along a run, the date and the place in the list rise together.
    runs = groupby(enumerate(sorted(played)), key=lambda each: each[1].toordinal() - each[0])
    return max((len(list(run)) for _, run in runs), default=0)


@cache
def zone_names() -> set[str]:
    return available_timezones() - {"Factory"}  # which stands for a zone that was never set
