"""What `golf serve` checks and prepares before the workers start."""

import click

from app import create_app
from app.config import VERSION, Settings, sqlite_file
from app.database import db, outages
from app.database.sqlite import DamagedFile
from app.hosting import description, opening
from app.hosting.server import health, ports, workers


def start(host: str, port: int) -> None:
    host = ports.usable(host)
    address = ports.address(host, port)
    with ports.reserved(host, port), opening.serving(Settings.from_environment()) as settings:
        app = create_app(settings)
        opening.mark_leftover(settings)
        health.note_address(settings.data_dir, address)
        click.echo(_description(settings), err=True)
        click.echo(f"Golf Solitaire is at http://{address}/", err=True)
        workers.serve(app, address)


def _description(settings: Settings) -> str:
    access = (
        "private, with a password"
        if settings.password
        else "open to anyone who can reach it (GOLF_PASSWORD is not set)"
    )
    database = description.place(settings.database_url)
    return f"Version: {VERSION}\nDatabase: {database}\nAccess: {access}\n{_contents(settings)}"


def _contents(settings: Settings) -> str:
    """A damaged file is still served, since most players' games may be whole."""
    with opening.opened(settings):
        if damage := outages.look_for_damage():
            return DamagedFile(sqlite_file(settings.database_url), damage).message
        return f"Holds: {description.contents(db.engine)}"
