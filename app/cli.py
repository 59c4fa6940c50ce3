"""The `golf` command."""

import click

from app.commands import backups, serve, solve, upkeep
from app.config import SetupError
from app.store.database import UNAVAILABLE


class PlainErrors(click.Group):
    """Reports what an operator can put right as a message rather than a traceback."""

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from None
        except UNAVAILABLE as error:
            reason = getattr(error, "orig", error)
            advice = "Check DATABASE_URL, or GOLF_DATA_DIR and the space on its disk."
            raise click.ClickException(f"The database cannot be used: {reason}\n{advice}") from None
        except BrokenPipeError:
            raise  # Click ends quietly, as `golf solve ... | head` should
        except OSError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=PlainErrors)
@click.version_option(package_name="golf-solitaire")
def golf() -> None:
    """Golf Solitaire: serve the game, look after its data, or solve deals."""


golf.add_command(serve.serve)
golf.add_command(solve.solve)
golf.add_command(backups.backup)
golf.add_command(backups.restore)
golf.add_command(upkeep.prune)
golf.add_command(upkeep.remove_name)
golf.add_command(upkeep.rotate_key)
