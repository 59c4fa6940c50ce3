"""Opening the installation that the settings describe, for the site or for a command."""

import fcntl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import click
from flask import Flask

from app import data_folder, database
from app.config import Settings, SetupError, sqlite_file
from app.database import db, outages, postgres
from app.database.schema import migrate, require_current
from app.installation import keys

SERVING = ".serving"  # a lock file beside a SQLite database


def prepare(settings: Settings) -> list[str]:
    """Get everything ready for the site, and return its secret keys."""
    data_folder.prepare(settings)
    data_folder.delete_old_copies(settings)
    with opened(settings):
        if copy := migrate(db.engine):
            days = data_folder.COPIES_LAST.days
            click.echo(
                f"Upgraded the database. For {days} days it is kept as it was in {copy}", err=True
            )
        keys.prepare(settings)
        return keys.accepted(settings)


@contextmanager
def existing_installation(any_schema: bool = False) -> Iterator[Settings]:
    """As it stands. A mistyped folder is an error, not a new database."""
    settings = Settings.from_environment()
    file = sqlite_file(settings.database_url)
    if file and not file.exists():
        raise SetupError(f"There is no database at {file}. Check GOLF_DATA_DIR.")
    with opened(settings):
        if not any_schema:
            require_current(db.engine)
        yield settings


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
        check = f"that {file.parent} is on a local disk with room" if file else "DATABASE_URL"
        raise SetupError(
            f"The database cannot be used ({outages.reason(error)}). Check {check}."
        ) from None


@contextmanager
def serving(settings: Settings) -> Iterator[None]:
    """Show `without_a_server` that there is one."""
    with ExitStack() as held:
        if file := sqlite_file(settings.database_url):
            held.enter_context(data_folder.locked(file.with_name(SERVING), fcntl.LOCK_SH))
        else:
            postgres.name_connections_as_a_server()
        yield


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
