"""Opening the installation that the settings describe, for the site or for a command."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace

import click
from flask import Flask

from app import database
from app.config import Settings, SetupError, sqlite_file
from app.database import db, outages, postgres, sqlite
from app.hosting import data_folder, keys
from app.hosting.data_folder import SERVING
from app.hosting.schema import migrate, require_current

MOVED = "moved-to-postgresql"  # a file beside a SQLite database that the server has stopped using


def prepare(settings: Settings) -> list[str]:
    """Get everything ready for the site, and return its secret keys."""
    refuse_leftover(settings)
    with opened(settings):
        data_folder.prepare(settings)
        data_folder.tidy(settings)
        if copy := migrate(db.engine):
            days = data_folder.COPIES_LAST.days
            click.echo(
                f"Upgraded the database. For {days} days it is kept as it was in {copy}", err=True
            )
        keys.prepare(settings)
        return keys.accepted(settings)


@contextmanager
def existing_installation(any_schema: bool = False) -> Iterator[Settings]:
    """Open the installation as it stands. A mistyped folder is an error, not a new database."""
    settings = Settings.from_environment()
    refuse_leftover(settings)
    if file := sqlite_file(settings.database_url):
        if not file.exists():
            raise SetupError(
                f"There is no database at {file}. Check GOLF_DATA_DIR and DATABASE_URL."
            )
        data_folder.require_content(file)
    with opened(settings):
        if not any_schema:
            require_current(db.engine)
        yield settings


def mark_leftover(settings: Settings) -> None:
    """After a move to PostgreSQL, anything run without DATABASE_URL would use the old file."""
    if not sqlite_file(settings.database_url) and (settings.data_dir / "golf.sqlite3").exists():
        with suppress(OSError):  # the server itself needs no disk
            (settings.data_dir / MOVED).touch(0o600)


def refuse_leftover(settings: Settings) -> None:
    file, mark = sqlite_file(settings.database_url), settings.data_dir / MOVED
    if file == settings.data_dir / "golf.sqlite3" and mark.exists():
        raise SetupError(
            f"The server has moved to PostgreSQL, and {file} is left over from before. Set "
            f"DATABASE_URL as the server has it. To go back to SQLite, delete {mark}."
        )


@contextmanager
def opened(settings: Settings) -> Iterator[None]:
    """The database, with an outage reported as something that the operator can put right."""
    app = Flask(__name__)  # Flask-SQLAlchemy keeps its engine on an app
    database.init_app(app, settings.database_url)
    try:
        with ExitStack() as afterwards, app.app_context():
            afterwards.callback(db.engine.dispose)
            yield
    except outages.ERRORS as error:
        if not outages.is_outage(error):
            raise
        file = sqlite_file(settings.database_url)
        if sqlite.is_corruption(error):
            raise sqlite.DamagedFile(file, outages.reason(error)) from None
        check = f"that {file.parent} is on a local disk with room" if file else "DATABASE_URL"
        raise SetupError(
            f"The database cannot be used ({outages.reason(error)}). Check {check}."
        ) from None


@contextmanager
def serving(settings: Settings) -> Iterator[Settings]:
    """Show `without_a_server` that there is one. Gives the settings that the server is to use."""
    if file := sqlite_file(settings.database_url):
        with data_folder.locked(file.with_name(SERVING), fcntl.LOCK_SH):
            yield settings
    else:
        yield replace(settings, database_url=postgres.for_a_server(settings.database_url))


@contextmanager
def without_a_server(settings: Settings) -> Iterator[None]:
    refusal = "A server is using this database, so nothing was changed. Stop it first"
    with ExitStack() as held:
        if file := sqlite_file(settings.database_url):
            how = fcntl.LOCK_EX | fcntl.LOCK_NB
            try:
                held.enter_context(data_folder.locked(file.with_name(SERVING), how))
            except BlockingIOError:
                raise SetupError(f"{refusal}.") from None
        elif db.session.scalar(postgres.CONNECTIONS_OF_SERVERS):
            raise SetupError(f"{refusal}, and restart any pooler, which keeps its connections.")
        yield
