"""Opening the installation that the environment describes, for a command to work on."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask

from app import create_app
from app.config import Settings, SetupError, sqlite_file
from app.data_folder import existing_keys
from app.store import database
from app.store.database import db
from app.store.schema import migrate, require_current


@contextmanager
def installation() -> Iterator[Flask]:
    """The app with its database up to date, both created if need be."""
    with opened(Settings.from_environment()) as app:
        if copy := migrate(db.engine):
            click.echo(f"Upgraded the database. It is kept as it was in {copy}.", err=True)
        yield app


@contextmanager
def existing_installation(any_schema: bool = False) -> Iterator[Flask]:
    """The app as it stands. A mistyped folder is an error, not a new database or a new key."""
    settings = Settings.from_environment()
    file = sqlite_file(settings.database_url)
    if file and not file.exists():
        raise SetupError(f"There is no database at {file}. Check GOLF_DATA_DIR.")
    if not existing_keys(settings):
        raise SetupError(
            f"There is no secret key in {settings.data_dir}. Run this with the same GOLF_DATA_DIR "
            "and GOLF_SECRET_KEY as the server."
        )
    with opened(settings) as app:
        if not any_schema:
            require_current(db.engine)
        yield app


@contextmanager
def opened(settings: Settings) -> Iterator[Flask]:
    app = create_app(settings)
    with app.app_context():
        try:
            yield app
        except database.FAULTS as error:
            if not database.is_outage(error):
                raise
            file = sqlite_file(settings.database_url)
            advice = f"Check that {file.parent} is on a local disk with room." if file else ""
            raise SetupError(
                f"The database cannot be used: {database.reason(error)}\n"
                + (advice or "Check DATABASE_URL.")
            ) from None
        finally:
            db.engine.dispose()  # connections must not be carried into forked workers
