"""Deleting unfinished games that nobody has come back to."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import delete, select

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store.clubs import of_player as clubs
from app.store.database import AnyRow, execute, fetch, now_ms
from app.store.rows import read_closed_hole, read_game, readable
from app.store.tables import games

BATCH = 500  # small, so that players never wait long for SQLite's write lock


def prune(idle: timedelta, dry_run: bool) -> int:
    """Delete the unfinished games idle for this long, and return how many there were."""
    cutoff = now_ms() - idle // timedelta(milliseconds=1)
    count = 0
    for ids in _abandoned(cutoff):
        # The age is checked again, in case a player has come back since the batch was read.
        doomed = delete(games).where(games.c.id.in_(ids), games.c.played_at < cutoff)
        count += len(ids) if dry_run else execute(doomed)
    return count


def _abandoned(cutoff: int) -> Iterator[list[int]]:
    old = select(games).where(games.c.finished_at.is_(None), games.c.played_at < cutoff)
    last_id, spared = 0, clubs.open_codes()
    while rows := fetch(old.where(games.c.id > last_id).order_by(games.c.id).limit(BATCH)):
        last_id = rows[-1].id
        # What cannot be read is kept, for a person to look at.
        yield [game_id for game_id, game in readable(_read_whole, rows) if _can_go(game, spared)]


def _read_whole(row: AnyRow) -> tuple[int, Game]:
    game = read_game(row)
    for number in range(1, len(game.round.closed) + 1):
        read_closed_hole(row.id, game, number)
    return row.id, game


def _can_go(game: Game, spared: set[RoundCode]) -> bool:
    is_part_of_a_streak = game.code.daily and game.round.closed
    return not (game.round.is_finished or is_part_of_a_streak or game.code in spared)
