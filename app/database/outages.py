"""Telling when the database is out of use, for an error page and for the health check."""

import mmap
import shutil
import sqlite3

from flask import current_app
from sqlalchemy import exc, select, text

from app.config import sqlite_file
from app.database import db, engine_transaction, sqlite
from app.database.model import Model

# Everything that a database raises. `is_outage` tells an outage from a bug in a query.
ERRORS = (exc.DBAPIError, exc.TimeoutError, sqlite3.Error)
NO_RIGHTS = ("42501", "3F000")  # PostgreSQL's codes for a missing privilege, and for no schema
NEARLY_FULL = 1_000_000  # bytes free

# These are one byte each, which all the workers share.
_has_failed, _is_damaged = mmap.mmap(-1, 1), mmap.mmap(-1, 1)


def check_writable() -> None:
    """Raise unless the database would take a write. It makes one only when that is in doubt."""
    file = sqlite_file(db.engine.url)
    is_in_doubt = _has_failed[0] or (file and shutil.disk_usage(file.parent).free < NEARLY_FULL)
    with engine_transaction(db.engine) as connection:
        for table in Model.metadata.sorted_tables if is_in_doubt else ():
            connection.execute(select(text("1")).select_from(table).limit(1)).all()
        update = text("UPDATE alembic_version SET version_num = version_num WHERE :for_real")
        connection.execute(update, {"for_real": bool(is_in_doubt)})
    _has_failed[0] = False


def look_for_damage() -> str:
    """Read the whole of a SQLite file, and say what is wrong with it."""
    damage = ""
    if sqlite_file(db.engine.url):
        with db.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA shrink_memory")  # or it would check cached pages
            damage = sqlite.damage(connection)
    _is_damaged[0] = bool(damage)
    return damage


def is_damaged() -> bool:
    """The file is read again only for as long as it is known to be damaged."""
    return bool(_is_damaged[0] and look_for_damage())


def is_outage(error: Exception) -> bool:
    """Whether the database is away, full, locked, read-only or damaged, and the query was sound."""
    if getattr(getattr(error, "orig", None), "sqlstate", None) in NO_RIGHTS:
        return True
    return not isinstance(error, exc.DataError | exc.IntegrityError | exc.ProgrammingError)


def reason(error: Exception) -> str:
    """The database's own message, on one line and without the statement."""
    return " ".join(str(getattr(error, "orig", error)).partition("\nLINE ")[0].split())


def note_outage(error: Exception) -> None:
    _has_failed[0] = True
    _is_damaged[0] |= sqlite.is_corruption(error)
    current_app.logger.error("The database failed: %s", reason(error))
