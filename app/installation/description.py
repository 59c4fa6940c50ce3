"""Which database is in use and what it holds, in words for the host."""

from datetime import UTC, datetime

from babel.dates import format_timedelta
from sqlalchemy import URL, Engine, inspect, text

from app.config import sqlite_file
from app.database import postgres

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
