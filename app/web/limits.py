"""Rate limits on what creates rows or runs the solver. Each worker process counts for itself."""

import time
from typing import NamedTuple

from flask import Flask, current_app, request
from limits import RateLimitItem, RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from werkzeug.exceptions import TooManyRequests

from app.web import visitor


class Allowance(NamedTuple):
    name: str
    per_player: RateLimitItem
    per_address: RateLimitItem  # far higher, as a whole classroom can share one address


# Not Flask-Limiter's decorators: these are spent only where a row is created or the solver runs,
# which most requests to the same routes never come to.
ROWS = Allowance(
    "new rounds, names and links", RateLimitItemPerMinute(60), RateLimitItemPerMinute(600)
)
SOLVES = Allowance(
    "hints, reviews and winnable deals", RateLimitItemPerMinute(300), RateLimitItemPerMinute(3000)
)


def init_app(app: Flask) -> None:
    if app.config["SETTINGS"].rate_limits:
        app.extensions["limiter"] = FixedWindowRateLimiter(MemoryStorage())


def spend(allowance: Allowance, cost: int = 1) -> None:
    limiter: FixedWindowRateLimiter | None = current_app.extensions.get("limiter")
    if limiter is None:
        return
    # The player's own comes first, so one who is over it takes no more from their classmates.
    for limit, who in (
        (allowance.per_player, visitor.device()),
        (allowance.per_address, request.remote_addr or ""),
    ):
        if not limiter.hit(limit, allowance.name, who, cost=cost):
            reset = limiter.get_window_stats(limit, allowance.name, who).reset_time
            wait = max(1, round(reset - time.time()))
            message = f"Too many {allowance.name} just now. Try again in {wait} s."
            raise TooManyRequests(message, retry_after=wait)
