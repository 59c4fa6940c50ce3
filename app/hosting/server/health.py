"""`golf health`, which is the image's health check. It loads nothing of the site, to be quick."""

from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import click

ADDRESS = ".address"  # a file in the data folder


def note_address(data_dir: Path, address: str) -> None:
    """A check runs in a process of its own, which cannot see the server's --host and --port."""
    with suppress(OSError):  # on PostgreSQL there need be no data folder
        (data_dir / ADDRESS).unlink(missing_ok=True)
        (data_dir / ADDRESS).write_text(address)


@click.command()
@click.option("--data-dir", type=Path, default="data", envvar="GOLF_DATA_DIR", hidden=True)
@click.option("--port", type=int, default=8000, envvar=["GOLF_HTTP_PORT", "PORT"], hidden=True)
def health(data_dir: Path, port: int) -> None:
    """Ask the server on this machine for /healthz, and fail unless all is well."""
    address = f"127.0.0.1:{port}"
    with suppress(OSError):
        address = (data_dir.expanduser() / ADDRESS).read_text()
    # The request goes straight to the port, so that no proxy or sub-path can get in its way.
    with closing(HTTPConnection(address, timeout=8)) as connection:
        connection.request("GET", "/healthz")
        reply = connection.getresponse()
        answer = f"{address}: {reply.read(200).decode(errors='replace').strip()}"
    if reply.status != 200:
        raise click.ClickException(answer)
    click.echo(answer)
