"""Connections and transactions, alike on SQLite and PostgreSQL.

Connections autocommit. A move is one SELECT and one UPDATE guarded by the game's version, so it
needs no transaction, and never holds SQLite's write lock while Python runs.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, Executable, Row, event, exc, text

from app.config import THREADS
from app.store.models import metadata

db = SQLAlchemy(metadata=metadata)

# What is raised when the database is away, full, locked, read-only or damaged.
UNAVAILABLE = (exc.DBAPIError, exc.TimeoutError)

AnyRow = Row[*tuple[Any, ...]]
PATIENCE_SECONDS = 4  # less than the page waits for a reply, so that players see the 503


def init_app(app: Flask, url: URL) -> None:
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=engine_options(url))
    db.init_app(app)


def engine_options(url: URL) -> dict[str, Any]:
    options = {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # they include device ids, which must stay out of the logs
        # One for each thread, or a busy server would keep opening and closing the extra ones.
        "pool_size": THREADS,
        "pool_use_lifo": True,  # the connection used last has the warmest cache
        "pool_timeout": PATIENCE_SECONDS,
    }
    if url.get_backend_name() == "sqlite":
        return options | {"connect_args": {"timeout": PATIENCE_SECONDS}}
    patience = {"connect_timeout": PATIENCE_SECONDS, "tcp_user_timeout": PATIENCE_SECONDS * 1000}
    return options | {"connect_args": patience, "pool_pre_ping": True}


@event.listens_for(Engine, "connect")
def _set_up(connection: Any, _record: object) -> None:
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA foreign_keys = ON")
        # In WAL mode this survives a killed process; a power cut can cost the latest moves.
        connection.execute("PRAGMA synchronous = NORMAL")
        # Bytes that are not text then spoil one row rather than every query that meets it.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
    else:
        connection.execute(f"SET lock_timeout = '{PATIENCE_SECONDS}s'")
        connection.commit()


def fetch(query: Executable, **parameters: object) -> Sequence[AnyRow]:
    with db.engine.connect() as connection:
        return connection.execute(query, parameters).all()


def fetch_one(query: Executable, **parameters: object) -> AnyRow | None:
    return next(iter(fetch(query, **parameters)), None)


def change(statement: Executable, **parameters: object) -> int:
    """Run one statement, and return how many rows it changed."""
    with db.engine.connect() as connection:
        return connection.execute(statement, parameters).rowcount


@contextmanager
def transaction(engine: Engine | None = None) -> Iterator[Connection]:
    with (engine or db.engine).begin() as connection:
        # SQLite fails at once if a transaction that has read must then wait to write.
        is_sqlite = connection.dialect.name == "sqlite"
        connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else "BEGIN")
        yield connection


def check_writable() -> None:
    """Raise unless the database takes a write. A full disk still answers reads."""
    change(text("UPDATE alembic_version SET version_num = version_num"))


def log_unavailable(error: Exception) -> None:
    # An outage needs one line. Anything else may be a fault in a query, and needs its traceback.
    is_outage = isinstance(error, exc.OperationalError | exc.TimeoutError)
    reason = getattr(error, "orig", error)
    current_app.logger.error("The database failed: %s", reason, exc_info=not is_outage)


def now_ms() -> int:
    return time.time_ns() // 1_000_000
