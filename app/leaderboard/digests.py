"""Whether anything has happened in a round, from one small query.

A page that polls sends the digest that it was made from, and is told if that still holds.
"""

from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from cachetools import TLRUCache, cached
from sqlalchemy import Select, bindparam, func, select

from app.core.engine.code import RoundCode
from app.database import db, now_ms
from app.leaderboard.board import SHOWN, ranked
from app.models.games import HOLES_CLOSED, IS_FINISHED, IS_LISTED, ROUND, SavedGame
from app.models.players import Player

# A round with more games than this is slower to read, so all who poll it share a read for a moment.
LARGE, SHARED_SECONDS = 100, 2
# A crowd is more players than this, who have each made a move within so long.
CROWD, AT_PLAY_MS = 8, 5 * 60_000


class Digests(NamedTuple):
    """Texts that change with the round or with its rematch."""

    of_rivals: str
    of_board: str
    is_large: bool


def _shared_until(_key: object, found: Digests, now: float) -> float:
    return now + SHARED_SECONDS if found.is_large else now


@cached(TLRUCache(1024, _shared_until))
def digests(code: RoundCode) -> Digests:
    which = {"code": code, "codes": [code, code.rematch], "since": now_ms() - AT_PLAY_MS}
    holes, at_play, playing, finishers, *rest = db.session.execute(_figures(), which).one()
    # In a crowd someone closes a hole between any two polls, so a board follows their average.
    progress = holes // at_play if at_play > CROWD else holes
    return Digests(
        of_rivals=_digest(holes, finishers, rest),
        of_board=_digest(progress, finishers, rest),
        is_large=playing + finishers > LARGE,
    )


def _digest(*facts: object) -> str:
    return sha256(repr(facts).encode()).hexdigest()[:12]


@cache
def _figures() -> Select[*tuple[Any, ...]]:
    """The holes closed, players at play, unfinished games and finishers; then help and names."""
    games = select(SavedGame).where(SavedGame.code.in_(bindparam("codes", expanding=True)))
    finished = games.where(SavedGame.counts, SavedGame.total.is_not(None))
    finishers = finished.with_only_columns(func.count(), maintain_column_froms=True)
    top = ranked(ROUND).join(Player).with_only_columns(Player.name).limit(SHOWN).subquery()
    playing = games.where(~IS_FINISHED, IS_LISTED).join(Player)
    return playing.with_only_columns(
        func.coalesce(func.sum(HOLES_CLOSED), 0),
        func.count().filter(SavedGame.played_at > bindparam("since")),
        func.count(),
        finishers.correlate(None).scalar_subquery(),
        func.sum(SavedGame.id),  # which tells who is playing
        func.count().filter(SavedGame.is_aided),
        func.count().filter(SavedGame.hints + SavedGame.rewinds > 0),
        func.aggregate_strings(Player.name, " "),
        select(func.aggregate_strings(top.c.name, " ")).scalar_subquery(),
    )
