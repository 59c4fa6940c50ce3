"""Backups: a ZIP archive of a SQLite database and the secret keys, whichever database is in use."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    Table,
    create_engine,
    delete,
    exc,
    func,
    insert,
    inspect,
    select,
    text,
)

from app.config import Settings, SetupError, sqlite_file
from app.database import checkpoint, db, engine_options, engine_transaction, postgres, sqlite
from app.database.outages import ERRORS, reason
from app.hosting import description, keys, scratch
from app.hosting.data_folder import set_aside
from app.hosting.schema import migrate, require_current, revision, table_names

DATABASE, KEYS = "golf.sqlite3", "secret_key"


def back_up(archive: Path, secret_keys: Sequence[str]) -> str:
    """Write a backup into a scratch folder, and say what it holds."""
    snapshot, live = archive.with_name(DATABASE), sqlite_file(db.engine.url)
    try:
        if live:
            sqlite.copy(live, snapshot)
        else:
            _snapshot_postgres(snapshot)
    except (sqlite3.OperationalError, exc.OperationalError) as error:
        raise SetupError(
            f"The database cannot be copied to {archive.parent.parent}: {reason(error)}"
        ) from None
    with _sqlite(snapshot) as engine:
        # SQLite copies damaged pages without complaint.
        if fault := _fault(engine, is_thorough=True):
            raise sqlite.DamagedFile(live, fault)
        contents = description.contents(engine)
    with ZipFile(archive, "w", ZIP_DEFLATED) as writer:
        writer.write(snapshot, DATABASE)
        writer.writestr(KEYS, "\n".join(secret_keys) + "\n")
    return contents


class Backup(NamedTuple):
    engine: Engine
    keys: list[str]


@contextmanager
def opened(source: IO[bytes], parent: Path) -> Iterator[Backup]:
    """The backup, unpacked in that folder, upgraded, and checked to fit the live database."""
    with scratch.folder(parent) as folder:
        its_keys = _unpack(source, folder)
        with _sqlite(folder / DATABASE) as engine:
            # A restore builds every index anew, so it can use a backup whose indexes are wrong.
            if fault := _fault(engine, is_thorough=False):
                raise SetupError(f"The database in that backup is damaged ({fault}).")
            migrate(engine)
            if db.engine.dialect.name == "postgresql":
                _require_right_types(engine)
            yield Backup(engine, its_keys)


def has_players() -> bool:
    """Whether the live database has a player. It may be of any schema, or may not exist."""
    if not (_exists() and inspect(db.engine).has_table("players")):
        return False
    with db.engine.connect() as connection:
        return connection.scalar(text("SELECT id FROM players LIMIT 1")) is not None


def unusable_sqlite_file() -> Path | None:
    """The live SQLite file, if it is damaged or newer than this release."""
    file = sqlite_file(db.engine.url)
    if not (file and _exists()):
        return None
    with suppress(SetupError):
        if not _fault(db.engine, is_thorough=True):
            with db.engine.connect() as connection:
                revision(connection)
            return None
    return file


def keys_to_save(settings: Settings) -> list[str]:
    """A backup must not upgrade its database, which may be too old to have a table of keys."""
    if inspect(db.engine).has_table(keys.SecretKey.__tablename__):
        return keys.accepted(settings)
    return [*keys.given(settings), *keys.in_folder(settings), *settings.old_secret_keys]


def salvaged_keys(settings: Settings) -> list[str]:
    """The installation's own keys, as far as they can still be read."""
    if _exists():
        with suppress(*ERRORS), db.engine.connect() as connection:
            return keys.own(connection, settings)
    return keys.in_folder(settings)


def _exists() -> bool:
    """Connecting to a missing SQLite file would make one."""
    file = sqlite_file(db.engine.url)
    return file is None or (file.exists() and file.stat().st_size > 0)


def move_aside(file: Path, suffix: str) -> Path:
    db.engine.dispose()
    name = f"{file.stem}-{suffix}{file.suffix}"
    for part in ("-shm", "-wal"):
        with suppress(FileNotFoundError):
            set_aside(Path(f"{file}{part}"), name + part)
    return set_aside(file, name)


def restore(backup: Backup, secret_keys: Sequence[str]) -> None:
    """Replace every row with the backup's, all at once or not at all."""
    with backup.engine.connect() as source, engine_transaction(db.engine, is_long=True) as target:
        for table in reversed(tables := _tables(target)):
            target.execute(delete(table))
        _copy_rows(source, target)
        keys.store(target, secret_keys)
        if target.dialect.name == "postgresql":
            for table in (each for each in tables if each.autoincrement_column is not None):
                sequence = func.pg_get_serial_sequence(table.name, "id")
                target.execute(select(func.setval(sequence, func.max(table.c.id))))
    checkpoint()


def _snapshot_postgres(file: Path) -> None:
    require_current(db.engine)  # only this release's tables are copied
    with _sqlite(file) as copy, db.engine.connect() as source:
        migrate(copy)
        source.execution_options(isolation_level="REPEATABLE READ", yield_per=1000)
        postgres.disable_timeout(source)
        with engine_transaction(copy) as target:
            _copy_rows(source, target)


def _tables(connection: Connection) -> list[Table]:
    """The tables are reflected, so that values are copied as they are stored."""
    metadata = MetaData()
    metadata.reflect(connection, only=table_names())
    return metadata.sorted_tables


def _copy_rows(source: Connection, target: Connection) -> None:
    originals = {table.name: table for table in _tables(source)}
    for table in _tables(target):
        for rows in source.execute(select(originals[table.name])).partitions(1000):
            target.execute(insert(table), [row._asdict() for row in rows])


def _require_right_types(backup: Engine) -> None:
    # SQLite keeps anything in any column, and PostgreSQL would refuse it without saying where.
    with backup.connect() as connection:
        for table in _tables(connection):
            for row in connection.execute(select(table)):
                for column, value in zip(table.columns, row, strict=True):
                    if not isinstance(value, column.type.python_type | None) or "\0" in str(value):
                        raise SetupError(
                            f"Nothing was restored: {column} is damaged in row "
                            f"{row[0]}. Mend or delete that row, and take another backup."
                        )


def _unpack(source: IO[bytes], folder: Path) -> list[str]:
    # The source is copied to a file, because a ZIP archive needs seeking and a pipe cannot seek.
    with (folder / "backup.zip").open("w+b") as file:
        shutil.copyfileobj(source, file)
        try:
            with ZipFile(file) as archive:
                archive.extract(DATABASE, folder)
                return archive.read(KEYS).decode().split()
        except (BadZipFile, EOFError, KeyError, UnicodeError, zlib.error):
            raise SetupError("That is not a whole backup made by `golf backup`.") from None


def _fault(engine: Engine, *, is_thorough: bool) -> str:
    """What would keep a SQLite database from being restored, or nothing."""
    try:
        with engine.connect() as connection:
            if damage := sqlite.damage(connection, is_thorough=is_thorough):
                return damage
            if orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                return f"row {orphan.rowid} of {orphan.table} has lost its row in {orphan.parent}"
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()
            with suppress(SetupError):  # only a newer release knows a newer schema's tables
                if revision(connection)[1]:
                    _tables(connection)
    except exc.SQLAlchemyError as error:
        return reason(error)
    return ""


@contextmanager
def _sqlite(file: Path) -> Iterator[Engine]:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, **engine_options(url))
    try:
        yield engine
    finally:
        engine.dispose()
