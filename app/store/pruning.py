"""Deleting unfinished games that nobody has come back to."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import delete, select

from app.store.database import AnyRow, change, fetch, now_ms
from app.store.models import games
from app.store.rows import UnreadableGame, decoding, read_game

BATCH = 500  # small, so that players never wait long for SQLite's write lock


def prune(idle: timedelta, dry_run: bool) -> int:
    """Delete the unfinished games idle for this long, and return how many there were."""
    cutoff = now_ms() - idle // timedelta(milliseconds=1)
    count = 0
    for ids in _abandoned(cutoff):
        # The age is checked again, in case a player has come back since the batch was read.
        doomed = delete(games).where(games.c.id.in_(ids), games.c.played_at < cutoff)
        count += len(ids) if dry_run else change(doomed)
    return count


def _abandoned(cutoff: int) -> Iterator[list[int]]:
    old = select(games).where(games.c.finished_at.is_(None), games.c.played_at < cutoff)
    last_id = 0
    while rows := fetch(old.where(games.c.id > last_id).order_by(games.c.id).limit(BATCH)):
        last_id = rows[-1].id
        yield [row.id for row in rows if _can_go(row)]


def _can_go(row: AnyRow) -> bool:
    try:
        round = read_game(row).round
        with decoding(row.id):
            for number, hole in enumerate(round.closed, start=1):
                round.course.tee(number).after(hole.moves)
    except UnreadableGame:
        return False  # it is kept for a person to look at
    is_part_of_a_streak = round.course.code.daily and round.closed
    return not (round.is_finished or is_part_of_a_streak)
