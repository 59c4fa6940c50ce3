"""Connections and transactions, alike on SQLite and PostgreSQL.

Connections autocommit. A move is one SELECT and one UPDATE guarded by the game's version, so it
needs no transaction, and never holds SQLite's write lock while Python runs.
"""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from flask import Flask, current_app
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, Engine, Executable, Row, exc, func, select, text

from app.config import sqlite_file
from app.store.drivers import TIMEOUT_SECONDS, postgres, sqlite
from app.store.tables import metadata

db = SQLAlchemy(metadata=metadata)

# Everything that a database raises. `is_outage` tells an outage from a bug in a query.
ERRORS = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error)
Conflict = exc.IntegrityError  # another request changed the same rows first

ADVISORY_LOCK = 0x601F  # any number will do, so long as every replica uses the same

AnyRow = Row[*tuple[Any, ...]]


def init_app(app: Flask, url: URL) -> None:
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=engine_options(url))
    db.init_app(app)


@contextmanager
def opened(url: URL) -> Iterator[None]:
    """The database without the site, for a command."""
    app = Flask(__name__)  # Flask-SQLAlchemy keeps its engine on an app
    init_app(app, url)
    with app.app_context():
        try:
            yield
        finally:
            db.engine.dispose()


def engine_options(url: URL) -> dict[str, Any]:
    own = sqlite.engine_options(url) if sqlite_file(url) else postgres.engine_options(url)
    return own | {
        "isolation_level": "AUTOCOMMIT",
        "hide_parameters": True,  # they include device ids, which must stay out of the logs
        "pool_use_lifo": True,  # the connection used last has the warmest cache
        "pool_timeout": TIMEOUT_SECONDS,
    }


def fetch(query: Executable, **parameters: object) -> Sequence[AnyRow]:
    with db.engine.connect() as connection:
        return connection.execute(query, parameters).all()


def fetch_one(query: Executable, **parameters: object) -> AnyRow | None:
    return next(iter(fetch(query, **parameters)), None)


def execute(statement: Executable, **parameters: object) -> int:
    """Run one statement, and return how many rows it changed."""
    engine = db.engine
    with write_lock(engine), engine.connect() as connection:
        return connection.execute(statement, parameters).rowcount


@contextmanager
def transaction(engine: Engine | None = None, *, is_long: bool = False) -> Iterator[Connection]:
    """Transactions run one at a time, on either database, so no two can deadlock or interleave.

    Inside one, use only its connection: the pool may have no other to give.
    """
    engine = engine or db.engine
    with write_lock(engine), engine.begin() as connection:
        if sqlite_file(engine.url):
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            if is_long:
                postgres.disable_timeout(connection)
            connection.exec_driver_sql("BEGIN")
            connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
        yield connection


@contextmanager
def read_snapshot() -> Iterator[Connection]:
    """For several reads that must agree with each other."""
    with db.engine.begin() as connection:
        is_sqlite = sqlite_file(db.engine.url)
        connection.exec_driver_sql(
            "BEGIN" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ"
        )
        yield connection


def write_lock(engine: Engine) -> AbstractContextManager[None]:
    file = sqlite_file(engine.url)
    return sqlite.write_lock(file) if file else nullcontext()


def checkpoint() -> None:
    """Checkpoint SQLite's write-ahead log, so that deleted data cannot be read in it any more."""
    if file := sqlite_file(db.engine.url):
        # The deletion is committed already, so a failure here can wait for the next checkpoint.
        with suppress(exc.TimeoutError, sqlite3.OperationalError):
            sqlite.checkpoint(file)


def check_writable() -> None:
    """Raise unless the database takes a write. A full disk still answers reads."""
    execute(text("UPDATE alembic_version SET version_num = version_num"))


def is_outage(error: Exception) -> bool:
    """Whether the database is away, full, locked, read-only or damaged, and the query was sound."""
    return not isinstance(error, exc.DataError | exc.IntegrityError | exc.ProgrammingError)


def reason(error: Exception) -> str:
    return str(getattr(error, "orig", error))


def log_outage(error: Exception) -> None:
    current_app.logger.error("The database failed: %s", reason(error))


def now_ms() -> int:
    return time.time_ns() // 1_000_000
