"""Backups: a ZIP archive of a SQLite database and the secret keys, whichever database is in use."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    delete,
    exc,
    func,
    insert,
    select,
)

from app.config import SetupError, sqlite_file
from app.store.database import (
    AnyRow,
    checkpoint,
    db,
    engine_options,
    fetch_one,
    reason,
    transaction,
)
from app.store.drivers import postgres, sqlite
from app.store.rows import column_types
from app.store.schema import migrate, require_current
from app.store.tables import clubs, games, metadata, players

DATABASE, KEYS = "golf.sqlite3", "secret_key"


def back_up(target: IO[bytes], keys: Sequence[str], scratch: Path | None) -> None:
    with TemporaryDirectory(dir=scratch) as folder:
        snapshot = Path(folder, DATABASE)
        try:
            if live := sqlite_file(db.engine.url):
                sqlite.copy(live, snapshot)
            else:
                _snapshot_postgres(snapshot)
        except (sqlite3.OperationalError, exc.OperationalError) as error:
            raise SetupError(
                f"The database cannot be copied to {snapshot.parent.parent}: {reason(error)}"
            ) from None
        with ZipFile(target, "w", ZIP_DEFLATED) as archive:
            archive.write(snapshot, DATABASE)
            archive.writestr(KEYS, "\n".join(keys) + "\n")


@contextmanager
def opened(source: IO[bytes], scratch: Path) -> Iterator[tuple[Engine, list[str]]]:
    """A backup's database, checked and brought up to this release's schema, and its keys."""
    with TemporaryDirectory(dir=scratch) as folder:
        keys = _unpack(source, Path(folder))
        with _sqlite(Path(folder, DATABASE)) as engine:
            _check(engine)
            migrate(engine)
            yield engine, keys


def has_players() -> bool:
    return fetch_one(select(players.c.id).limit(1)) is not None


def unusable_sqlite_file() -> Path | None:
    """The live SQLite file, if it is damaged or newer than this release."""
    file = sqlite_file(db.engine.url)
    if file and file.exists() and file.stat().st_size:
        try:
            _check(db.engine)
            migrate(db.engine)
        except SetupError:
            return file
    return None


def move_aside(file: Path, suffix: str) -> Path:
    db.engine.dispose()
    kept = file.with_name(f"{file.stem}-{suffix}{file.suffix}")
    for part in ("-shm", "-wal", ""):
        with suppress(FileNotFoundError):
            Path(f"{file}{part}").rename(f"{kept}{part}")
    return kept


def restore(backup: Engine) -> None:
    """Replace every row with the backup's, all at once or not at all."""
    with backup.connect() as source, transaction(is_long=True) as target:
        for table in reversed(metadata.sorted_tables):
            target.execute(delete(table))
        _copy_rows(source, target)
        if target.dialect.name == "postgresql":
            for table in (players, games, clubs):
                sequence = func.pg_get_serial_sequence(table.name, "id")
                target.execute(select(func.setval(sequence, func.max(table.c.id))))
    checkpoint()


def _snapshot_postgres(file: Path) -> None:
    require_current(db.engine)  # it is copied by this release's tables, and would lose any others
    with _sqlite(file) as copy, db.engine.connect() as source:
        migrate(copy)
        source.execution_options(isolation_level="REPEATABLE READ", yield_per=1000)
        postgres.disable_timeout(source)
        with transaction(copy) as target:
            _copy_rows(source, target)


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table)).partitions(1000):
            if target.dialect.name == "postgresql":
                _require_right_types(table, rows)
            target.execute(insert(table), [row._asdict() for row in rows])


def _require_right_types(table: Table, rows: Sequence[AnyRow]) -> None:
    # SQLite keeps anything in any column, and PostgreSQL would refuse it without saying where.
    types = column_types(table)
    for row in rows:
        for (name, allowed), value in zip(types.items(), row, strict=True):
            if not isinstance(value, allowed) or "\0" in str(value):
                raise SetupError(
                    f"Nothing was restored: {table.name}.{name} is damaged in row {row[0]}. Mend "
                    "or delete that row, and take another backup."
                )


def _unpack(source: IO[bytes], folder: Path) -> list[str]:
    # Through a file, because reading a ZIP archive needs seeking and a pipe cannot.
    with (folder / "backup.zip").open("w+b") as file:
        shutil.copyfileobj(source, file)
        try:
            with ZipFile(file) as archive:
                archive.extract(DATABASE, folder)
                return archive.read(KEYS).decode().split()
        except (BadZipFile, EOFError, KeyError, UnicodeError, zlib.error):
            raise SetupError("That is not a whole backup made by `golf backup`.") from None


def _check(backup: Engine) -> None:
    try:
        with backup.connect() as connection:
            connection.exec_driver_sql("SELECT version_num FROM alembic_version").one()
            if connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok":
                return
    except exc.SQLAlchemyError:
        pass
    raise SetupError("The database in that backup is damaged.")


@contextmanager
def _sqlite(file: Path) -> Iterator[Engine]:
    url = URL.create("sqlite", database=str(file))
    engine = create_engine(url, **engine_options(url))
    try:
        yield engine
    finally:
        engine.dispose()
