"""How much the installation is used, for its host."""

from datetime import timedelta
from typing import NamedTuple

from sqlalchemy import func, select, text

from app.config import sqlite_file
from app.database import db, now_ms, postgres
from app.models.games import IS_UNTOUCHED, SavedGame

_SQLITE_SIZE = text("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
_POSTGRES_SIZE = select(func.pg_database_size(func.current_database()))


class Usage(NamedTuple):
    players: int  # who made a move
    begun: int
    finished: int


def since(span: timedelta | None) -> Usage:
    """In so long a time up to now or, with none, ever."""
    start = now_ms() - span // timedelta(milliseconds=1) if span else 0
    query = select(
        func.count(SavedGame.player_id.distinct()).filter(SavedGame.played_at >= start),
        func.count().filter(SavedGame.started_at >= start),
        func.count().filter(SavedGame.finished_at >= start),
    )
    with db.engine.connect() as connection:
        postgres.disable_timeout(connection)
        return Usage(*connection.execute(query.where(~IS_UNTOUCHED)).one())


def bytes_stored() -> int:
    return int(db.session.scalar(_SQLITE_SIZE if sqlite_file(db.engine.url) else _POSTGRES_SIZE))
