"""The addresses that several pages lead to."""

from flask import url_for

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, Kind
from app.web import visitor
from app.web.proxy import public_url


def round_url(code: RoundCode, attempt: int = 1) -> str:
    return url_for("rounds.show", code=code, attempt=attempt)


def today_url(kind: Kind) -> str:
    return url_for("daily.today" if kind == DAILY else "daily.long")


def daily_url(code: RoundCode) -> str:
    return url_for("rounds.daily" if code.kind == DAILY else "rounds.long_daily", code=code)


def table_url() -> str:
    """The table that the visitor last looked at, which need not have a move yet."""
    seen = visitor.last_table()
    return round_url(*seen) if seen else url_for("rounds.current")


def share_url(code: RoundCode) -> str:
    return public_url("rounds.show", code=code)


def review_url(code: RoundCode, number: int, attempt: int = 1) -> str:
    return url_for("review.show", code=code, number=number, attempt=attempt)
