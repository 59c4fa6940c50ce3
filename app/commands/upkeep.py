"""`golf prune`, `golf remove-name` and `golf rotate-key`."""

from datetime import timedelta

import click

from app import data_folder
from app.commands.installation import existing_installation
from app.config import Settings, SetupError
from app.engine.code import BadCode
from app.store import leaderboard, players, pruning
from app.web import links, names
from app.web.sessions import LIFETIME
from app.web.wording import counted


@click.command()
@click.option(
    "--days",
    type=click.IntRange(30, 36500),
    default=LIFETIME.days,
    show_default=True,
    help="How long a game must have gone without a move.",
)
@click.option("--dry-run", is_flag=True, help="Count the games, and delete none.")
def prune(days: int, dry_run: bool) -> None:
    """Delete unfinished games that were abandoned long ago. Finished rounds always stay."""
    with existing_installation():
        games = counted(pruning.prune(timedelta(days=days), dry_run), "unfinished game")
    click.echo(f"{'Would delete' if dry_run else 'Deleted'} {games} idle for {days} days or more.")


@click.command()
@click.argument("name", required=False)
@click.option("--round", "link", help="A round's code or link, for a name that is hard to type.")
@click.option(
    "--row", type=click.IntRange(1, leaderboard.SHOWN), help="The row of its leaderboard."
)
def remove_name(name: str | None, link: str | None, row: int | None) -> None:
    """Replace a player's name with a generated one. Their scores stay."""
    with existing_installation():
        try:
            if name and not (link or row):
                stored = names.tidy(name)
            elif link and row and not name:
                stored = _name_in_row(link, row)
            else:
                raise click.UsageError("Give either a NAME, or --round and --row.")
        except (BadCode, names.BadName) as error:
            raise click.ClickException(str(error)) from None
        removed = players.remove_name(stored) if stored else 0
    if not removed:
        raise click.ClickException("No player has chosen that name.")
    click.echo(f"Removed the name from {counted(removed, 'player')}.")


@click.command()
def rotate_key() -> None:
    """Sign cookies with a new key from the next start. The old keys stay valid."""
    settings = Settings.from_environment()
    if settings.secret_key or settings.secret_key_file:
        raise SetupError(
            "The key is given in the environment, so rotate it there: give the new key in its "
            "place, and add the old one to GOLF_OLD_SECRET_KEYS."
        )
    folder = settings.data_dir
    if not data_folder.stored_keys(folder):
        raise SetupError(f"There is no key in {folder} to rotate. Check GOLF_DATA_DIR.")
    with data_folder.locked(folder):
        data_folder.store_keys(folder, [data_folder.new_key(), *data_folder.stored_keys(folder)])
    click.echo(f"Added a new key to {folder / data_folder.KEY_FILE}. Restart the server to use it.")


def _name_in_row(link: str, row: int) -> str | None:
    entries = leaderboard.leaderboard(links.read_pasted(link), device="").entries
    if row > len(entries):
        raise click.ClickException(f"That leaderboard has {counted(len(entries), 'row')}.")
    return entries[row - 1].player.name
