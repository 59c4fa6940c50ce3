"""Opening the installation that the environment describes, for a command to work on."""

from collections.abc import Iterator
from contextlib import contextmanager

import click
from flask import Flask

from app import create_app
from app.config import Settings, SetupError
from app.store.database import db
from app.store.schema import migrate


@contextmanager
def installation() -> Iterator[Flask]:
    """The app with its database up to date, both created if need be."""
    with _opened(Settings.from_environment()) as app:
        if copy := migrate(db.engine):
            click.echo(f"Upgraded the database. It is kept as it was in {copy}.", err=True)
        yield app


@contextmanager
def existing_installation() -> Iterator[Flask]:
    """The app as it stands. A mistyped folder is an error, not an empty new database."""
    settings = Settings.from_environment()
    if settings.sqlite_file and not settings.sqlite_file.exists():
        raise SetupError(f"There is no database at {settings.sqlite_file}. Check GOLF_DATA_DIR.")
    with _opened(settings) as app:
        yield app


@contextmanager
def _opened(settings: Settings) -> Iterator[Flask]:
    app = create_app(settings)
    with app.app_context():
        try:
            yield app
        finally:
            db.engine.dispose()  # connections must not be carried into forked workers
