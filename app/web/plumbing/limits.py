"""Rate limits on what creates rows or runs the solver. Each worker process counts for itself."""

import time
from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from flask import Flask, current_app, request
from flask_babel import _
from limits import RateLimitItem, RateLimitItemPerMinute, WindowStats
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from app.web.plumbing import visitor


class Allowance(NamedTuple):
    name: str
    per_player: RateLimitItem
    per_address: RateLimitItem  # far higher, as a whole classroom can share one address


# Not Flask-Limiter's decorators: these are spent only where a row is created or the solver runs,
# which most requests to the same routes never come to.
ROWS = Allowance("rows", RateLimitItemPerMinute(60), RateLimitItemPerMinute(600))
SOLVES = Allowance("solves", RateLimitItemPerMinute(300), RateLimitItemPerMinute(3000))
GUESSES = Allowance("guesses", RateLimitItemPerMinute(5), RateLimitItemPerMinute(20))


def init_app(app: Flask) -> None:
    if app.config["SETTINGS"].rate_limits:
        app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())


def spend(allowance: Allowance, cost: int = 1) -> None:
    for limiter, limit, who in _counters(allowance):
        if not limiter.hit(limit, allowance.name, who, cost=cost):
            _refuse(allowance, limiter.get_window_stats(limit, allowance.name, who))


def require(allowance: Allowance) -> None:
    """Refuse if it is used up, but spend none of it."""
    for limiter, limit, who in _counters(allowance):
        if not limiter.test(limit, allowance.name, who):
            _refuse(allowance, limiter.get_window_stats(limit, allowance.name, who))


def _counters(allowance: Allowance) -> Iterator[tuple[RateLimiter, RateLimitItem, str]]:
    if limiter := current_app.extensions.get("limiter"):
        # The player's own comes first, so one who is over it takes no more from their classmates.
        yield limiter, allowance.per_player, visitor.device()
        yield limiter, allowance.per_address, request.remote_addr or ""


def _refuse(allowance: Allowance, window: WindowStats) -> NoReturn:
    wait = max(1, round(window.reset_time - time.time()))
    too_many = {
        ROWS: _("Too many new rounds, names and links just now."),
        SOLVES: _("Too many hints, reviews and winnable deals just now."),
        GUESSES: _("Too many wrong passwords just now."),
    }
    message = " ".join((too_many[allowance], _("Try again in %(seconds)s s.", seconds=wait)))
    raise TooManyRequests(message, retry_after=wait)
