"""`golf prune`, `golf stats`, `golf rotate-key` and `golf retire-key`."""

from datetime import timedelta

import click

from app.config import COOKIE_LIFETIME, SetupError
from app.hosting import description, keys, pruning
from app.hosting.description import counted, place
from app.hosting.opening import existing_installation


@click.command()
@click.option(
    "--days",
    type=click.IntRange(30, 36500),
    default=COOKIE_LIFETIME.days,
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
def stats() -> None:
    """Count the players and their rounds, and give the database's size."""
    with existing_installation() as settings:
        click.echo(f"Database: {place(settings.database_url)}", err=True)
        ever, lately = description.usage(None), description.usage(timedelta(days=7))
        size = description.bytes_stored()
    click.echo(f"{'':16}{'In all':>10}{'Last 7 days':>14}")
    labels = ("Players", "Rounds begun", "Rounds finished")
    for label, in_all, this_week in zip(labels, ever, lately, strict=True):
        click.echo(f"{label:16}{in_all:>10,}{this_week:>14,}")
    click.echo(f"{'Database size':16}{size / 1e6:>7,.1f} MB")


@click.command()
def rotate_key() -> None:
    """Sign cookies with a new key from the next start. The old keys stay valid."""
    with existing_installation() as settings:
        if keys.given(settings):
            raise SetupError(
                "The key is given in the environment, so rotate it there: give the new key in its "
                "place, and add the old one to GOLF_OLD_SECRET_KEYS."
            )
        keys.rotate(settings)
    click.echo("Added a new key to the database. Restart the server to use it.")


@click.command()
def retire_key() -> None:
    """Stop accepting the oldest key in the database, from the next start.

    That locks out the players who have not come back since it was replaced.
    """
    with existing_installation() as settings:
        left = counted(keys.retire_oldest(settings), "key")
    click.echo(f"Retired the oldest key, leaving {left} in the database. Restart the server.")
