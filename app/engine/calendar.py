"""The days of the daily round."""

from collections.abc import Set
from datetime import date, datetime, timedelta, timezone

DAY = timedelta(days=1)

# The time zones in which a date begins first and ends last.
_FURTHEST_AHEAD = timezone(timedelta(hours=14))
_FURTHEST_BEHIND = timezone(timedelta(hours=-12))


def has_begun(day: date, now: datetime) -> bool:
    """Whether this date has begun anywhere on Earth."""
    return day <= now.astimezone(_FURTHEST_AHEAD).date()


def streak(played: Set[date], now: datetime) -> int:
    """How many days in a row end at the last one played, unless a whole day has since gone by."""
    if not played or (now.astimezone(_FURTHEST_BEHIND).date() - max(played)) > DAY:
        return 0
    length, last = 1, max(played)
    while last - DAY * length in played:
        length += 1
    return length
