"""Bringing a database's schema up to this release's."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, NullPool, create_engine, inspect

from app.config import RESOURCES, SetupError, sqlite_file
from app.database import engine_transaction, postgres, sqlite, write_lock
from app.hosting import scratch
from app.hosting.data_folder import MIGRATING, locked

MIGRATIONS = RESOURCES / "migrations"


def migrate(engine: Engine) -> Path | None:
    """Upgrade in one transaction. Returns the copy taken first, if there was a need for one."""
    with _migration_transaction(engine) as connection:
        postgres.require_unicode(connection)
        found, is_current = revision(connection)
        if is_current:
            return None
        copy = _copy_before_upgrade(engine, found) if found else None
        _upgrade(connection, MIGRATIONS)
        return copy


def require_current(engine: Engine) -> None:
    with engine.connect() as connection:
        if not revision(connection)[1]:
            raise SetupError(
                "The database is empty, or older than this release. Check DATABASE_URL; "
                "`golf serve` brings it up to date."
            )


def _upgrade(connection: Connection, folder: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    command.upgrade(config, "head")


def table_names() -> list[str]:
    """The game's own tables. A database may hold another program's too."""
    return _tables_made_by(MIGRATIONS)


@cache
def _tables_made_by(folder: Path) -> list[str]:
    # The migrations are asked, since a model is known only once something has imported it.
    with create_engine("sqlite://", poolclass=NullPool).begin() as connection:
        _upgrade(connection, folder)
        return [name for name in inspect(connection).get_table_names() if name != "alembic_version"]


@cache
def _revisions(folder: Path) -> list[str]:
    """The newest comes first."""
    return [script.revision for script in ScriptDirectory(folder).walk_revisions()]


def revision(connection: Connection) -> tuple[str | None, bool]:
    """The database's revision and whether it is this release's. A newer one is refused."""
    known = _revisions(MIGRATIONS)
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in known:
        raise SetupError(
            f"The database is newer than this release (its schema is {found}; this release knows "
            f"up to {known[0]}). Run the newer release, or see Upgrades in docs/hosting.md."
        )
    return found, found == known[0]


@contextmanager
def _migration_transaction(engine: Engine) -> Iterator[Connection]:
    """A transaction that a second replica waits for. Alembic takes no lock of its own."""
    file = sqlite_file(engine.url)
    if file is None:
        with engine_transaction(engine, is_long=True) as connection:
            yield connection
        return
    with locked(file.with_name(MIGRATING)), write_lock(engine), engine.begin() as connection:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        # Altering a table drops and recreates it, which would cascade through foreign keys.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.detach()  # so that nothing else gets this connection afterwards
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _copy_before_upgrade(engine: Engine, found: str) -> Path | None:
    file = sqlite_file(engine.url)
    if file is None:
        return None
    copy = file.with_name(f"{file.stem}-schema-{found}{file.suffix}")
    with scratch.new_file(copy) as draft:
        sqlite.copy(file, draft)
    return copy
