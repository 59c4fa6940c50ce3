"""Bringing a database's schema up to this release's."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from app.config import RESOURCES, SetupError
from app.data_folder import locked
from app.store.database import transaction

MIGRATIONS = RESOURCES / "migrations"
ADVISORY_LOCK = 0x601F  # any number will do, so long as every replica uses the same


def migrate(engine: Engine) -> Path | None:
    """Upgrade in one transaction. Returns the copy taken first, if there was a need for one."""
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with _alone(engine) as connection:
        found = MigrationContext.configure(connection).get_current_revision()
        if found == known[0]:
            return None
        if found and found not in known:
            raise SetupError(
                f"The database is newer than this release (its schema is {found}; this release "
                f"knows up to {known[0]}). Run the newer release, or restore an older backup."
            )
        copy = _copy_before_upgrade(engine, found) if found else None
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        return copy


def copy_sqlite(source: Path, target: Path) -> None:
    """A consistent copy of a live database. Copying the file would miss what is in the WAL."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)


def sqlite_file(engine: Engine) -> Path | None:
    return Path(engine.url.database or "") if engine.dialect.name == "sqlite" else None


@contextmanager
def _alone(engine: Engine) -> Iterator[Connection]:
    """A transaction that a second replica waits for. Alembic takes no lock of its own."""
    file = sqlite_file(engine)
    if file is None:
        with transaction(engine) as connection:
            connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
            yield connection
        return
    with locked(file.parent), engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Altering a table drops and recreates it, which would cascade through foreign keys.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.detach()  # so that nothing else gets this connection afterwards
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _copy_before_upgrade(engine: Engine, revision: str) -> Path | None:
    file = sqlite_file(engine)
    if file is None:
        return None
    copy = file.with_name(f"{file.stem}-schema-{revision}{file.suffix}")
    copy_sqlite(file, copy)
    return copy
