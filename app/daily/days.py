"""The dailies' numbers and titles."""

from datetime import date

from flask_babel import _, format_date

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
