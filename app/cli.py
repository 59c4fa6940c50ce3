"""The `golf` command."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pkgutil import resolve_name

import click

# A command is imported only when it is run: `golf solve` has no use for Flask, and `golf serve`
# has something to do before Flask is loaded.
COMMANDS = {
    "advise": "app.hosting.commands.solving:advise",
    "backup": "app.hosting.commands.backups:backup",
    "health": "app.hosting.server.health:health",
    "prune": "app.hosting.commands.upkeep:prune",
    "remove-name": "app.hosting.commands.moderation:remove_name",
    "remove-score": "app.hosting.commands.moderation:remove_score",
    "restore": "app.hosting.commands.backups:restore",
    "retire-key": "app.hosting.commands.upkeep:retire_key",
    "rotate-key": "app.hosting.commands.upkeep:rotate_key",
    "serve": "app.hosting.server.command:serve",
    "solve": "app.hosting.commands.solving:solve",
    "stats": "app.hosting.commands.upkeep:stats",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(COMMANDS[name]) if name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            with _exiting_on_signals():
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly, as `golf solve ... | head` should
        except OSError as error:  # such as a full disk: a message will do, without a traceback
            raise click.ClickException(str(error)) from None


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """Exit by an exception, so that transactions are rolled back and scratch files are deleted.

    Without a handler a command would die on the spot. As a container's first process it would
    ignore the signal.
    """
    stops = (signal.SIGTERM, signal.SIGHUP)
    unhandled = [stop for stop in stops if signal.getsignal(stop) is signal.SIG_DFL]
    for stop in unhandled:
        signal.signal(stop, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for stop in unhandled:
            signal.signal(stop, signal.SIG_DFL)


@click.group(cls=Commands)
@click.version_option(package_name="golf-solitaire")
def golf() -> None:
    """Golf Solitaire: serve the game, look after its data, or study deals."""
