"""What `golf serve` checks and prepares before the workers start."""

import socket

import click

from app.config import VERSION, Settings, SetupError, sqlite_file
from app.factory import create_app
from app.installation.opening import serving
from app.server import workers


def start(host: str, port: int) -> None:
    host = _usable(host)
    _require_free(host, port)
    settings = Settings.from_environment()
    with serving(settings):
        app = create_app(settings)
        click.echo(_description(settings), err=True)
        click.echo(f"Golf Solitaire is at http://{workers.address(host, port)}/", err=True)
        workers.serve(app, host, port)


def _description(settings: Settings) -> str:
    url, file = settings.database_url, sqlite_file(settings.database_url)
    # Only these parts of the URL, as any other may hold a password.
    database = (
        f"SQLite, in {file}"
        if file
        else f"PostgreSQL, {url.database} on {url.host or 'this machine'}"
    )
    access = (
        "private, with a password"
        if settings.password
        else "open to anyone who can reach it (GOLF_PASSWORD is not set)"
    )
    return f"Version: {VERSION}\nDatabase: {database}\nAccess: {access}"


def _usable(host: str) -> str:
    if host != "::":
        return host
    try:
        with socket.socket(socket.AF_INET6) as probe:
            probe.bind(("::1", 0))
    except OSError:
        click.echo("IPv6 is not available here, so the game listens on 0.0.0.0.", err=True)
        return "0.0.0.0"
    return host


def _require_free(host: str, port: int) -> None:
    # The workers share the port with each other, and would as readily share it with another server.
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        where = workers.address(host, port)
        raise SetupError(f"Cannot listen on {where}: {error}. Check --host and --port.") from None
