"""SQLite, shared by several processes.

All of a worker's requests share one thread, so nothing here may wait inside C. Waiting in Python
lets the other requests run.
"""

import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL, Connection, exc

from app.config import DATABASE_TIMEOUT_SECONDS as TIMEOUT_SECONDS
from app.config import SetupError

T = TypeVar("T")


class DamagedFile(SetupError):
    def __init__(self, file: Path | None, fault: str) -> None:
        super().__init__(
            f"The database {file} is damaged ({fault}). Keep your earlier backups, and bring the "
            "latest one back with `golf restore --force`."
        )


def _retry_while_busy(step: Callable[[], T]) -> T:
    """Try again while something is locked. SQLite's own busy timeout would stop the worker."""
    # Only the pauses count, not the clock: a swamped worker is slow to come back from each one,
    # and would otherwise give up on a healthy database after two or three tries.
    paused, pause = 0.0, 0.001
    while True:
        try:
            return step()
        except (BlockingIOError, sqlite3.OperationalError) as error:
            code = getattr(error, "sqlite_errorname", "SQLITE_BUSY")
            if not code.startswith("SQLITE_BUSY") or paused >= TIMEOUT_SECONDS:
                raise
        time.sleep(pause)
        paused, pause = paused + pause, min(2 * pause, 0.02)


class RetryingCursor(sqlite3.Cursor):
    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        return _retry_while_busy(partial(super().execute, sql, parameters))


class RetryingConnection(sqlite3.Connection):
    def cursor(self) -> RetryingCursor:  # type: ignore[override]
        return super().cursor(RetryingCursor)


def _connect(file: str) -> RetryingConnection:
    connection = sqlite3.connect(
        file, timeout=0, check_same_thread=False, factory=RetryingConnection
    )
    cursor = connection.cursor()
    cursor.execute("PRAGMA foreign_keys = ON")
    cursor.execute("PRAGMA synchronous = FULL")  # each commit is on the disk before its reply
    cursor.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync stops at the disk's cache
    cursor.execute("PRAGMA secure_delete = ON")  # what is deleted is overwritten
    # Bytes that are not text then spoil one row rather than every query that meets it.
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


def engine_options(url: URL) -> dict[str, Any]:
    # No limit on connections, so that a reader never waits for one behind the writers.
    return {"creator": partial(_connect, url.database or ""), "max_overflow": -1}


@contextmanager
def write_lock(file: Path) -> Iterator[None]:
    """Keep every other writer out until this one's commit, and any checkpoint after it, is done.

    SQLite up to 3.51.2 can corrupt a database when one connection writes just as another begins a
    checkpoint (its "WAL-reset bug"), and its own lock does not cover the checkpoint.
    """
    # The lock is on the folder, as closing a descriptor of the file would release SQLite's locks.
    folder = os.open(file.parent, os.O_RDONLY)
    try:
        try:
            _retry_while_busy(partial(fcntl.flock, folder, fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            raise exc.TimeoutError("another writer is keeping the database locked") from None
        yield
    finally:
        fcntl.flock(folder, fcntl.LOCK_UN)  # closing would too, but gevent puts that off
        os.close(folder)


def checkpoint(file: Path) -> None:
    """Move everything from the write-ahead log into the file, unless a long read is in the way."""
    with write_lock(file), closing(_connect(str(file))) as connection:
        for _ in range(20):  # the readers of a move are gone in a millisecond or two
            (is_busy, _, _) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if not is_busy:
                return
            time.sleep(0.005)


def copy(source: Path, target: Path) -> None:
    """A consistent copy of a live database. Copying the file would miss what is in the log."""
    try:
        _copy(source, target, "NORMAL")
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith("SQLITE_IOERR_SHM"):
            raise
        # The disk is too full for the index that connections share, so nobody else has one open.
        _copy(source, target, "EXCLUSIVE")


def _copy(source: Path, target: Path, locking: str) -> None:
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.execute(f"PRAGMA locking_mode = {locking}")
        live.backup(copy)


def is_corruption(error: Exception) -> bool:
    name = getattr(getattr(error, "orig", error), "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def damage(connection: Connection, *, is_thorough: bool = False) -> str:
    """The first thing that is wrong with the file, or nothing. It reads every page."""
    check = "integrity_check" if is_thorough else "quick_check"
    try:
        found = connection.exec_driver_sql(f"PRAGMA {check}(1)").scalar_one()
    except exc.DatabaseError as error:
        if not is_corruption(error):
            raise
        return str(error.orig)
    return "" if found == "ok" else str(found).splitlines()[-1]
