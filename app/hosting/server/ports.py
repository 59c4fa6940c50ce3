"""The address that the server listens on, which no other server may share."""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from app.config import SetupError

# Linux deals connections out evenly among workers that each listen for themselves. Otherwise one
# worker takes most of them.
WORKERS_LISTEN = sys.platform == "linux"


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def usable(host: str) -> str:
    if host != "::":
        return host
    try:
        with socket.socket(socket.AF_INET6) as probe:
            probe.bind(("::1", 0))
    except OSError:
        click.echo("IPv6 is not available here, so the game listens on 0.0.0.0.", err=True)
        return "0.0.0.0"
    return host


@contextmanager
def reserved(host: str, port: int) -> Iterator[None]:
    """Keep the port for this server's workers, which would as readily share it with another's."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        holder = socket.create_server((host, port), family=family)
    except OSError as error:
        where = address(host, port)
        raise SetupError(f"Cannot listen on {where}: {error}. Check --host and --port.") from None
    with holder:
        if WORKERS_LISTEN:
            # The socket stops listening but stays bound, and admits only those that ask to share
            # the port. The workers do, and the call above does not.
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, False)
            holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, True)
            holder.shutdown(socket.SHUT_RD)
        else:
            holder.close()
        yield
