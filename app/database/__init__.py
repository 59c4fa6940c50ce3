"""The database: its session, and how writes take turns. docs/stored-format.md describes the rows.

Connections autocommit. A move is one SELECT and one UPDATE guarded by the game's version, so it
needs no transaction, and never holds SQLite's write lock while Python runs.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from flask import Flask
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, exc

from app.config import DATABASE_TIMEOUT_SECONDS, sqlite_file
from app.database import postgres, sqlite
from app.database.model import Model

# Outside `transaction`, a change to a model is never written.
db = SQLAlchemy(
    metadata=Model.metadata, session_options={"autoflush": False, "expire_on_commit": False}
)


def init_app(app: Flask, url: URL) -> None:
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=engine_options(url))
    db.init_app(app)


def engine_options(url: URL) -> dict[str, Any]:
    own = sqlite.engine_options(url) if sqlite_file(url) else postgres.engine_options(url)
    return own | {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # they include device ids, which must stay out of the logs
        "pool_use_lifo": True,  # the connection used last has the warmest cache
        "pool_timeout": DATABASE_TIMEOUT_SECONDS,
    }


@contextmanager
def transaction() -> Iterator[None]:
    """Transactions run one at a time, on either database, so no two can deadlock or interleave.

    Each starts with an empty session, so that whatever it loads is up to date.
    """
    db.session.close()
    with write_lock(db.engine):
        try:
            _begin(db.session.connection())
            db.session.autoflush = True
            yield
            db.session.commit()
        except BaseException:
            db.session.close()
            raise
        finally:
            db.session.autoflush = False


@contextmanager
def engine_transaction(engine: Engine, *, is_long: bool = False) -> Iterator[Connection]:
    """A transaction with no session, for work on whole tables. It takes its turn as any does."""
    with write_lock(engine), engine.begin() as connection:
        _begin(connection, is_long)
        yield connection


def _begin(connection: Connection, is_long: bool = False) -> None:
    if sqlite_file(connection.engine.url):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        postgres.begin(connection, is_long)


def write_lock(engine: Engine) -> AbstractContextManager[None]:
    file = sqlite_file(engine.url)
    return sqlite.write_lock(file) if file else nullcontext()


def checkpoint() -> None:
    """Checkpoint SQLite's write-ahead log, so that deleted data cannot be read in it any more."""
    if file := sqlite_file(db.engine.url):
        # The deletion is committed already, so a failure here can wait for the next checkpoint.
        with suppress(exc.TimeoutError, sqlite3.OperationalError):
            sqlite.checkpoint(file)


HOUR_MS = 60 * 60 * 1000


def now_ms() -> int:
    return time.time_ns() // 1_000_000
