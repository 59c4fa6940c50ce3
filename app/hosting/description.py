"""Which database is in use, what it holds and how much it is used, for the host."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from babel.dates import format_timedelta
from sqlalchemy import URL, Engine, func, inspect, select, text

from app.config import sqlite_file
from app.database import db, now_ms, postgres
from app.models.games import IS_UNTOUCHED, SavedGame

# These columns are in every schema. The range passes over a damaged time.
_PLAYERS = text("SELECT count(*) FROM players")
_GAMES = text(
    "SELECT count(*), max(played_at) FILTER (WHERE played_at BETWEEN 0 AND 1e14) FROM games"
)


def place(url: URL) -> str:
    if file := sqlite_file(url):
        return f"SQLite, in {file}"
    # Only these parts of the URL are shown, as any other may hold a password.
    return f"PostgreSQL, {url.database} on {url.host or 'this machine'}"


def contents(engine: Engine) -> str:
    if not inspect(engine).has_table("games"):
        return "no players"
    with engine.connect() as connection:
        postgres.disable_timeout(connection)
        players, (games, played_at) = connection.scalar(_PLAYERS), connection.execute(_GAMES).one()
    counts = f"{counted(players, 'player')} and {counted(games, 'game')}"
    return f"{counts}, last played {_when(played_at)}" if played_at else counts


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def _when(ms: int) -> str:
    then = datetime.fromtimestamp(ms / 1000, UTC)
    ago = format_timedelta(then - datetime.now(UTC), threshold=1, add_direction=True, locale="en")
    return f"{then:%Y-%m-%d %H:%M} UTC ({ago})"


_SQLITE_SIZE = text("SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()")
_POSTGRES_SIZE = select(func.pg_database_size(func.current_database()))


class Usage(NamedTuple):
    players: int  # who made a move
    begun: int
    finished: int


def usage(span: timedelta | None) -> Usage:
    """The usage in so long a time up to now or, if no span is given, in all time."""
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
