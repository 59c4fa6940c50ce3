"""The dailies' numbers and titles, and days in a row."""

from collections.abc import Set
from datetime import date, datetime
from itertools import groupby

from flask_babel import _, format_date

from app.core.calendar import DAY
from app.core.engine.kinds import DAILY, Kind

FIRST_DAILY = date(2025, 1, 1)


def daily_number(day: date) -> int | None:
    """Earlier days can be played too, and have no number."""
    return (day - FIRST_DAILY).days + 1 if day >= FIRST_DAILY else None


def daily_title(day: date, kind: Kind) -> str:
    if kind == DAILY:
        return _("Daily, %(date)s", date=format_date(day, "long"))
    return _("The nine holes of %(date)s", date=format_date(day, "long"))


def numbered_title(day: date) -> str:
    number = daily_number(day)
    return _("Daily #%(number)s", number=number) if number else daily_title(day, DAILY)


def streak(played: Set[date], now: datetime) -> int:
    """The days in a row that reach today or yesterday, by the calendar of `now`'s own time zone."""
    today = now.date()
    first = last = today if today in played else today - DAY
    if first not in played:
        return 0
    while first - DAY in played:
        first -= DAY
    while last + DAY in played:  # a day can be played as soon as it has begun anywhere
        last += DAY
    return (last - first).days + 1


def best_streak(played: Set[date]) -> int:
    # Along a run, the date and the place in the list rise together.
    runs = groupby(enumerate(sorted(played)), key=lambda each: each[1].toordinal() - each[0])
    return max((len(list(run)) for _, run in runs), default=0)
