"""Backups: a ZIP archive of a SQLite database and the secret keys, whichever database is in use."""

import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import URL, Connection, Engine, create_engine, delete, exc, func, insert, select

from app.config import SetupError
from app.store.database import db, engine_options, fetch_one, transaction
from app.store.models import games, metadata, players
from app.store.schema import copy_sqlite, migrate, sqlite_file

DATABASE, KEYS = "golf.sqlite3", "secret_key"


def back_up(target: IO[bytes], keys: Sequence[str], scratch: Path | None) -> None:
    with TemporaryDirectory(dir=scratch) as folder:
        snapshot = Path(folder, DATABASE)
        if live := sqlite_file(db.engine):
            copy_sqlite(live, snapshot)
        else:
            _snapshot_postgres(snapshot)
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


def holds_players() -> bool:
    return fetch_one(select(players.c.id).limit(1)) is not None


def restore(backup: Engine) -> None:
    """Replace every row with the backup's, all at once or not at all."""
    with backup.connect() as source, transaction() as target:
        for table in reversed(metadata.sorted_tables):
            target.execute(delete(table))
        _copy_rows(source, target)
        if target.dialect.name == "postgresql":
            for table in (players, games):
                sequence = func.pg_get_serial_sequence(table.name, "id")
                target.execute(select(func.setval(sequence, func.max(table.c.id))))


def _snapshot_postgres(file: Path) -> None:
    with _sqlite(file) as copy, db.engine.connect() as source:
        migrate(copy)
        source.execution_options(isolation_level="REPEATABLE READ", yield_per=1000)
        with transaction(copy) as target:
            _copy_rows(source, target)


def _copy_rows(source: Connection, target: Connection) -> None:
    for table in metadata.sorted_tables:
        for rows in source.execute(select(table)).partitions(1000):
            target.execute(insert(table), [row._asdict() for row in rows])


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
