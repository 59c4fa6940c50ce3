"""Days and time zones."""

from calendar import monthrange
from datetime import date, datetime, timedelta, timezone
from functools import cache
from zoneinfo import ZoneInfo, available_timezones, reset_tzpath

DAY = timedelta(days=1)

_FURTHEST_AHEAD = timezone(timedelta(hours=14))  # where a date begins first

# With no folder to search, zoneinfo reads our pinned `tzdata`. The host's files may be years old.
reset_tzpath([])
ZoneInfo.clear_cache()


def has_begun(day: date, now: datetime) -> bool:
    """Whether this date has begun anywhere on Earth."""
    return day <= now.astimezone(_FURTHEST_AHEAD).date()


def days_of_month(day: date) -> list[date]:
    _weekday, length = monthrange(day.year, day.month)
    return [day.replace(day=number) for number in range(1, length + 1)]


@cache
def zone_names() -> set[str]:
    return available_timezones() - {"Factory"}  # which stands for a zone that was never set
