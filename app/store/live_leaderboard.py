"""A round's leaderboard as one visitor sees it, and a cheap way to tell whether it has changed."""

from hashlib import sha256
from typing import NamedTuple

from cachetools import TTLCache, cached

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store import games
from app.store.leaderboard import Leaderboard, leaderboard

FRESH_SECONDS = 2


class Snapshot(NamedTuple):
    digest: str
    round: Leaderboard
    rematch: Leaderboard | None  # once the visitor has finished
    first_attempt: Game | None


def snapshot(code: RoundCode, device: str) -> Snapshot:
    seen = digest(code)  # read first, so that a change during the other reads is polled for again
    saved = games.load(device, code)
    has_finished = saved and saved.game.round.is_finished
    return Snapshot(
        digest=seen,
        round=leaderboard(code, device),
        rematch=leaderboard(code.rematch, device) if has_finished else None,
        first_attempt=saved.game if saved else None,
    )


@cached(TTLCache(1024, FRESH_SECONDS))
def digest(code: RoundCode) -> str:
    """Changes with the leaderboard or its rematch's. Cached, so all who poll share one read."""
    both = [leaderboard(each, device="") for each in (code, code.rematch)]
    return sha256(repr(both).encode()).hexdigest()[:12]
