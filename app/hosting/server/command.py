"""`golf serve`."""

import click
from gevent import monkey


@click.command()
@click.option(
    "--host",
    default="127.0.0.1",
    envvar="GOLF_HOST",
    show_default=True,
    show_envvar=True,
    help="The address to listen on. 0.0.0.0 opens the game to your network.",
)
@click.option(
    "--port",
    default=8000,
    type=click.IntRange(1, 65535),
    # Kubernetes sets GOLF_PORT itself for a service called golf, so that name cannot be used.
    envvar=["GOLF_HTTP_PORT", "PORT"],
    show_default=True,
    show_envvar=True,
    help="The port to listen on.",
)
def serve(host: str, port: int) -> None:
    """Bring the database up to date, then serve the game."""
    # gevent's patches reach only the modules that are imported after them.
    monkey.patch_all()
    from app.hosting.server import starting

    starting.start(host.strip("[] "), port)
