"""`golf backup` and `golf restore`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import click

from app import data_folder
from app.commands.installation import existing_installation, opened
from app.config import Settings, SetupError
from app.store import backups
from app.store.database import db
from app.store.schema import migrate


@click.command()
@click.argument("target", required=False, type=click.Path(allow_dash=True))
def backup(target: str | None) -> None:
    """Save the games and the secret key in one file, while people play.

    TARGET is a new file, a folder, or - for standard output. By default the file goes into the
    data folder.
    """
    with existing_installation(any_schema=True) as settings:
        if target == "-":
            if sys.stdout.isatty():
                raise SetupError(
                    "A backup is binary. Redirect it to a file (in Docker, without -t)."
                )
            backups.back_up(sys.stdout.buffer, data_folder.secret_keys(settings), scratch=None)
        elif target and target.endswith("/") and not Path(target).is_dir():
            raise SetupError(f"There is no folder {target}.")
        else:
            click.echo(f"Saved {_back_up_to_file(Path(target or settings.data_dir), settings)}")


@click.command()
@click.argument("source", type=click.File("rb"))
@click.option("--force", is_flag=True, help="Replace the games that are here now.")
def restore(source: IO[bytes], force: bool) -> None:
    """Bring back the games and the secret key from a backup. Stop the server first.

    SOURCE is a file made by `golf backup`, or - for standard input.
    """
    settings = Settings.from_environment()
    folder = settings.data_dir
    data_folder.require_writable(folder)
    with backups.opened(source, scratch=folder) as (database, keys), opened(settings):
        was_in_use = _save_existing_data(settings, force)
        with data_folder.locked(folder):
            # An installation in use goes on signing with its own key: the backup's may be retired.
            own = data_folder.stored_keys(folder)
            data_folder.store_keys(folder, own + keys if was_in_use else keys + own)
        backups.restore(database)
    click.echo("Restored. The server reads the backup's keys when it next starts.")
    if not was_in_use and data_folder.secret_keys(settings)[0] not in keys:
        click.echo(
            "The key given in the environment is not the backup's. Anyone who has visited this "
            "server already will find their restored games only if you unset it.",
            err=True,
        )


def _save_existing_data(settings: Settings, force: bool) -> bool:
    """Keep whatever a restore would replace, and say whether there was anything."""
    if unusable := backups.unusable_sqlite_file():
        if not force:
            raise SetupError("The database here is damaged or newer. Add --force to replace it.")
        click.echo(f"Kept what was here in {backups.move_aside(unusable, f'replaced-{_now()}')}")
    migrate(db.engine)
    if not backups.has_players():
        return unusable is not None
    if not force:
        raise SetupError("There are games here already. Add --force to replace them.")
    click.echo(f"Kept what was here in {_back_up_to_file(settings.data_dir, settings)}")
    return True


def _now() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3]


def _back_up_to_file(target: Path, settings: Settings) -> Path:
    if target.is_dir():
        target /= f"golf-{_now()}.zip"
    if target.exists():
        raise SetupError(f"{target} exists already. Choose another name.")
    if not target.parent.is_dir():
        raise SetupError(f"There is no folder {target.parent}.")
    # Private, as it holds the key, and under its real name only once it is whole.
    with NamedTemporaryFile(dir=target.parent, delete=False) as draft:
        try:
            # Its scratch files go beside it, as the data folder's disk may be the full one.
            backups.back_up(draft, data_folder.secret_keys(settings), scratch=target.parent)
            draft.flush()
            return Path(draft.name).replace(target)
        finally:
            Path(draft.name).unlink(missing_ok=True)
