"""Deleting unfinished games that nobody has come back to."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta

from sqlalchemy import delete, select

from app.clubs.models.club import Club
from app.database import db, now_ms, transaction
from app.database.model import Damaged, intact
from app.models.games import IS_FINISHED, SavedGame

BATCH = 500  # small, so that players never wait long for SQLite's write lock


def prune(idle: timedelta, dry_run: bool) -> int:
    """Delete the unfinished games idle for this long, and return how many there were."""
    is_idle = SavedGame.played_at < now_ms() - idle // timedelta(milliseconds=1)
    clubs = intact(db.session.scalars(select(Club)))
    is_spared = SavedGame.code.in_([club.open_round().code for club in clubs])
    old = select(SavedGame).where(~IS_FINISHED, is_idle, ~is_spared).order_by(SavedGame.id)
    count = last_id = 0
    while batch := db.session.scalars(old.where(SavedGame.id > last_id).limit(BATCH)).all():
        last_id, ids = batch[-1].id, list(_can_go(*batch))
        count += len(ids)
        if not dry_run:
            with transaction():  # a player may have come back since the batch was read
                db.session.execute(delete(SavedGame).where(SavedGame.id.in_(ids), is_idle))
    return count


def _can_go(*games: SavedGame) -> Iterator[int]:
    for saved in games:
        with suppress(Damaged):  # what cannot be read is kept, for a person to look at
            _ = saved.game, saved.closed_holes  # replaying the moves shows any damage
            if not saved.is_finished:
                yield saved.id
