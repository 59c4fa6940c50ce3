"""The addresses that several pages lead to."""

from typing import Any

from flask import url_for

from app.engine.code import RoundCode
from app.store.reviews import PlayedHole
from app.web.plumbing import visitor
from app.web.plumbing.proxy import public_url


def round_url(code: RoundCode, attempt: int = 1) -> str:
    """The plain link always leads to the attempt that counts. Practice names its number."""
    return url_for("table.show", code=code, attempt=attempt if attempt > 1 else None)


def table_url() -> str:
    """The table that the visitor last looked at, which need not have a move yet."""
    seen = visitor.last_table()
    return round_url(*seen) if seen else url_for("table.home")


def share_url(code: RoundCode) -> str:
    return public_url("table.show", code=code)


def hole_url(played: PlayedHole, endpoint: str = "review.show", **values: Any) -> str:
    values = {"number": played.number, "of": played.game_id} | values
    return url_for(endpoint, code=played.game.code, **values)
