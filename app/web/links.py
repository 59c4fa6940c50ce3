"""The addresses that several pages lead to."""

from flask import url_for

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, WEEKLY, Kind
from app.web import visitor
from app.web.proxy import public_url


def round_url(code: RoundCode, attempt: int = 1) -> str:
    return url_for("rounds.show", code=code, attempt=attempt)


def hole_url(course: RoundCode, number: int) -> str:
    return url_for("tour.hole", code=course, number=number)


def today_url(kind: Kind) -> str:
    """Where the round of that kind is found by the visitor's own date."""
    return url_for({DAILY: "daily.today", WEEKLY: "tour.this_week"}.get(kind, "daily.long"))


def daily_url(code: RoundCode) -> str:
    return url_for("rounds.daily" if code.kind == DAILY else "rounds.long_daily", code=code)


def table_url() -> str:
    """The table that the visitor last looked at, which need not have a move yet."""
    seen = visitor.last_table()
    return round_url(*seen) if seen else url_for("rounds.current")


def share_url(code: RoundCode) -> str:
    """A lone hole opens only for those who have played it, so its course is what is shared."""
    return public_url("rounds.show", code=code.whole)


def review_url(code: RoundCode, number: int, attempt: int = 1, step: int | None = None) -> str:
    return url_for("review.show", code=code, number=number, attempt=attempt, step=step)
