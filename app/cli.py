"""The `golf` command."""

from pkgutil import resolve_name

import click

# Each is imported only when it is run: `golf solve` has no use for Flask, and `golf serve` has
# something to do before Flask is loaded.
COMMANDS = {
    "backup": "backups:backup",
    "prune": "upkeep:prune",
    "remove-name": "moderation:remove_name",
    "remove-score": "moderation:remove_score",
    "restore": "backups:restore",
    "rotate-key": "upkeep:rotate_key",
    "serve": "serve:serve",
    "solve": "solve:solve",
    "stats": "upkeep:stats",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return resolve_name(f"app.commands.{COMMANDS[name]}") if name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly, as `golf solve ... | head` should
        except OSError as error:  # such as a full disk: a message will do, without a traceback
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="golf-solitaire")
def golf() -> None:
    """Golf Solitaire: serve the game, look after its data, or solve deals."""
