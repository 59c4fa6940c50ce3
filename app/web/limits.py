"""Rate limits on what creates rows or runs the solver. Each worker process counts for itself."""

import time
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple, NoReturn

from flask import Flask, current_app, request, session
from flask_babel import _
from limits import RateLimitItem, RateLimitItemPerHour, RateLimitItemPerMinute, WindowStats
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter
from werkzeug.exceptions import TooManyRequests

from app.web import visitor


class Limit(NamedTuple):
    name: str
    per_player: RateLimitItem
    per_address: RateLimitItem  # higher, as a whole classroom can share one address


# Flask-Limiter's decorators would count every request to a route. These limits are hit only where
# a row is created or the solver runs, which few of those requests come to.
ROWS = Limit("rows", RateLimitItemPerMinute(60), RateLimitItemPerMinute(600))
SOLVES = Limit("solves", RateLimitItemPerMinute(300), RateLimitItemPerMinute(3000))
WEEKS = Limit("weeks", RateLimitItemPerHour(30), RateLimitItemPerHour(40))  # that nobody has opened
GUESSES = Limit("guesses", RateLimitItemPerMinute(5), RateLimitItemPerMinute(20))


def init_app(app: Flask) -> None:
    if app.config["SETTINGS"].rate_limits:
        app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())


def hit(limit: Limit, cost: int = 1) -> None:
    for limiter, item, who in _counters(limit):
        if not limiter.hit(item, limit.name, who, cost=cost):
            _refuse(limit, limiter.get_window_stats(item, limit.name, who))


def check(limit: Limit) -> None:
    """Refuse if the limit has been reached, without counting this request."""
    for limiter, item, who in _counters(limit):
        if not limiter.test(item, limit.name, who):
            _refuse(limit, limiter.get_window_stats(item, limit.name, who))


def _counters(limit: Limit) -> Iterator[tuple[RateLimiter, RateLimitItem, str]]:
    if limiter := current_app.extensions.get("limiter"):
        # The player's comes first, so that their refused requests do not count for the address.
        yield limiter, limit.per_player, visitor.device()
        # Those without a cookie count apart, so that a crawler uses up nothing of the players'.
        yield limiter, limit.per_address, f"{request.remote_addr}{' new' * session.new}"


def _refuse(limit: Limit, window: WindowStats) -> NoReturn:
    wait = max(1, round(window.reset_time - time.time()))
    too_many = {
        ROWS: _("Too many new rounds, names and links just now."),
        SOLVES: _("Too many hints, rewinds, reviews and new deals just now."),
        WEEKS: _("Too many earlier weeks just now."),
        GUESSES: _("Too many wrong passwords just now."),
    }
    if wait > 60:
        when = _("Try again in %(minutes)s min.", minutes=ceil(wait / 60))
    else:
        when = _("Try again in %(seconds)s s.", seconds=wait)
    raise TooManyRequests(f"{too_many[limit]} {when}", retry_after=wait)
