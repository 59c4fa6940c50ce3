"""The addresses that several pages lead to."""

from typing import Any

from flask import url_for

from app.engine.code import RoundCode
from app.engine.kinds import SHORT_DAILY, Kind
from app.store.reviews import PlayedHole
from app.web.plumbing import visitor
from app.web.plumbing.proxy import public_url


def round_url(code: RoundCode, attempt: int = 1) -> str:
    """The plain link always leads to the attempt that counts. Practice names its number."""
    return url_for("table.show", code=code, attempt=attempt if attempt > 1 else None)


def today_url(kind: Kind) -> str:
    return url_for("daily.short" if kind == SHORT_DAILY else "daily.long")


def daily_url(code: RoundCode) -> str:
    return url_for("table.short" if code.kind == SHORT_DAILY else "table.daily", code=code)


def table_url() -> str:
    """The table that the visitor last looked at, which need not have a move yet."""
    seen = visitor.last_table()
    return round_url(*seen) if seen else url_for("table.home")


def share_url(code: RoundCode) -> str:
    return public_url("table.show", code=code)


def review_url(code: RoundCode, number: int, attempt: int = 1) -> str:
    return url_for(
        "review.show", code=code, number=number, attempt=attempt if attempt > 1 else None
    )


def hole_url(played: PlayedHole, endpoint: str = "review.show", **values: Any) -> str:
    attempt = played.attempt if played.attempt > 1 else None
    values = {"number": played.number, "of": played.game_id, "attempt": attempt} | values
    return url_for(endpoint, code=played.game.code, **values)
