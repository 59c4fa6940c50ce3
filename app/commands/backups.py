"""`golf backup` and `golf restore`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

import click

from app import data_folder
from app.commands.installation import existing_installation, installation
from app.config import Settings, SetupError
from app.store import backups


@click.command()
@click.argument("target", required=False, type=click.Path(allow_dash=True, path_type=Path))
def backup(target: Path | None) -> None:
    """Save the games and the secret key in one file, while people play.

    TARGET is a new file, a folder, or - for standard output. By default the file goes into the
    data folder.
    """
    with existing_installation() as app:
        settings: Settings = app.config["SETTINGS"]
        if target == Path("-"):
            if sys.stdout.isatty():
                raise SetupError(
                    "A backup is binary. Redirect it to a file (in Docker, without -t)."
                )
            _back_up(sys.stdout.buffer, settings)
        else:
            click.echo(f"Saved {_back_up_to_file(target or settings.data_dir, settings)}")


@click.command()
@click.argument("source", type=click.File("rb"))
@click.option("--force", is_flag=True, help="Replace the games that are here now.")
def restore(source: IO[bytes], force: bool) -> None:
    """Bring back the games and the secret key from a backup. Restart the server afterwards.

    SOURCE is a file made by `golf backup`, or - for standard input.
    """
    with installation() as app:
        settings: Settings = app.config["SETTINGS"]
        folder = settings.data_dir
        data_folder.require_writable(folder)
        with backups.opened(source, scratch=folder) as (database, keys):
            if backups.holds_players():
                if not force:
                    raise SetupError("There are games here already. Add --force to replace them.")
                click.echo(f"Kept what was here in {_back_up_to_file(folder, settings)}")
            with data_folder.locked(folder):
                data_folder.store_keys(folder, keys + data_folder.stored_keys(folder))
            backups.restore(database)
    click.echo("Restored. Start the server, or restart it, so that it reads the backup's key.")


def _back_up_to_file(target: Path, settings: Settings) -> Path:
    if target.is_dir():
        target /= f"golf-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3] + ".zip"
    if target.exists():
        raise SetupError(f"{target} exists already. Choose another name.")
    if not target.parent.is_dir():
        raise SetupError(f"There is no folder {target.parent}.")
    # Private, as it holds the key, and under its real name only once it is whole.
    with NamedTemporaryFile(dir=target.parent, delete=False) as draft:
        try:
            _back_up(draft, settings)
            draft.flush()
            return Path(draft.name).replace(target)
        finally:
            Path(draft.name).unlink(missing_ok=True)


def _back_up(target: IO[bytes], settings: Settings) -> None:
    # The data folder is the one place that a container with a read-only root can write.
    scratch = settings.data_dir if settings.data_dir.is_dir() else None
    backups.back_up(target, data_folder.secret_keys(settings), scratch)
