"""Reading a round's board for a visitor, and telling cheaply whether it has changed."""

from hashlib import sha256
from typing import NamedTuple

from cachetools import TTLCache, cached

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store import games
from app.store.leaderboard import Leaderboard, leaderboard
from app.web.plumbing import visitor

FRESH_SECONDS = 2


class Boards(NamedTuple):
    pulse: str
    round: Leaderboard
    rematch: Leaderboard | None  # once the visitor has finished
    first_attempt: Game | None


def boards(code: RoundCode) -> Boards:
    device, seen = visitor.device(), pulse(code)  # first, so that it is never newer than the rest
    saved = games.load(device, code)
    rematch = leaderboard(code.rematch, device) if saved and saved.game.round.is_finished else None
    return Boards(seen, leaderboard(code, device), rematch, saved.game if saved else None)


@cached(TTLCache(1024, FRESH_SECONDS))
def pulse(code: RoundCode) -> str:
    """Changes when the board does, or its rematch's. All who watch share one look at the rows."""
    both = [leaderboard(each, device="") for each in (code, code.rematch)]
    return sha256(repr(both).encode()).hexdigest()[:12]
