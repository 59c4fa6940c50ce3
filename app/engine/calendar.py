"""The days of the daily round."""

from collections.abc import Set
from datetime import date, datetime, timedelta, timezone
from itertools import groupby

DAY = timedelta(days=1)

_FURTHEST_AHEAD = timezone(timedelta(hours=14))  # where a date begins first


def has_begun(day: date, now: datetime) -> bool:
    """Whether this date has begun anywhere on Earth."""
    return day <= now.astimezone(_FURTHEST_AHEAD).date()


def streak(played: Set[date], now: datetime) -> int:
    """The days in a row that reach today or yesterday, by the calendar of `now`'s own time zone."""
    today = now.date()
    return next((len(run) for run in _runs(played) if today in run or today - DAY in run), 0)


def best_streak(played: Set[date]) -> int:
    return max(map(len, _runs(played)), default=0)


def _runs(played: Set[date]) -> list[list[date]]:
    # Along a run, the date and the place in the list rise together.
    runs = groupby(enumerate(sorted(played)), key=lambda each: each[1].toordinal() - each[0])
    return [[day for _, day in run] for _, run in runs]
