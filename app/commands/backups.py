"""`golf backup` and `golf restore`."""

import os
import sys
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import click

from app import data_folder
from app.config import Settings, SetupError
from app.database import db
from app.database.schema import migrate
from app.installation import backups, keys
from app.installation.opening import existing_installation, opened, without_a_server


@click.command()
@click.argument("target", required=False, type=click.Path(allow_dash=True))
def backup(target: str | None) -> None:
    """Save the games and the secret key in one file, while people play.

    TARGET is a new file, a folder, or - for standard output. By default the file goes into the
    data folder.
    """
    with existing_installation(any_schema=True) as settings:
        if not keys.accepted(settings):
            raise SetupError(
                "There is no secret key to save. Run this with the same GOLF_DATA_DIR and "
                "GOLF_SECRET_KEY as the server."
            )
        if target == "-":
            _back_up_to_stdout(settings)
        else:
            file = _chosen_file(target, settings)
            _back_up_to_file(file, settings)
            click.echo(f"Saved {file}")


def _chosen_file(target: str | None, settings: Settings) -> Path:
    if target is None:
        data_folder.require_writable(settings.data_dir)
    file = Path(target or settings.data_dir)
    if file.is_dir() or (target or "").endswith("/"):
        file /= f"golf-{_now()}.zip"
    if file.exists():
        raise SetupError(f"{file} exists already. Choose another name.")
    if not file.parent.is_dir():
        raise SetupError(f"There is no folder {file.parent}.")
    return file


def _back_up_to_file(file: Path, settings: Settings) -> None:
    with data_folder.new_file(file) as draft:
        # Its scratch files go beside it, as the data folder's disk may be the full one.
        backups.back_up(draft, keys.accepted(settings), scratch=file.parent)


def _back_up_to_stdout(settings: Settings) -> None:
    if sys.stdout.isatty():
        raise SetupError("A backup is binary. Redirect it to a file (in Docker, without -t).")
    backups.back_up(sys.stdout.buffer, keys.accepted(settings), scratch=None)
    sys.stdout.flush()
    with suppress(OSError):  # a pipe has no disk to flush to
        os.fsync(sys.stdout.fileno())


@click.command()
@click.argument("source", type=click.File("rb"))
@click.option("--force", is_flag=True, help="Replace the games that are here now.")
def restore(source: IO[bytes], force: bool) -> None:
    """Bring back the games and the secret key from a backup. Stop the server first.

    SOURCE is a file made by `golf backup`, or - for standard input.
    """
    settings = Settings.from_environment()
    data_folder.require_writable(settings.data_dir)
    with (
        opened(settings),
        without_a_server(settings),
        backups.opened(source, scratch=settings.data_dir) as backup,
    ):
        was_in_use = _is_in_use(force)
        # Nothing is changed before this line, so a refusal leaves everything as it was.
        own = _keep_what_is_here(settings)
        # An installation in use goes on signing with its own key: the backup's may be retired.
        backups.restore(backup, own + backup.keys if was_in_use else backup.keys + own)
        keys.put_file_aside(settings)
        is_signed_as_before = keys.accepted(settings)[0] in backup.keys
    click.echo("Restored.")
    if not (was_in_use or is_signed_as_before):
        click.echo(
            "The key given in the environment is not the backup's. Anyone who has visited this "
            "server already will find their restored games only if you unset it.",
            err=True,
        )


def _is_in_use(force: bool) -> bool:
    """Whether there is anything to replace, which takes --force."""
    if backups.unusable_sqlite_file():
        refusal = "The database here is damaged or newer. Add --force to replace it."
    elif backups.has_players():
        refusal = "There are games here already. Add --force to replace them."
    else:
        return False
    if not force:
        raise SetupError(refusal)
    return True


def _keep_what_is_here(settings: Settings) -> list[str]:
    """Leave an up-to-date database to restore into, and return the keys that it had."""
    own, name = backups.salvaged_keys(settings), f"replaced-{_now()}"
    kept = None
    if unusable := backups.unusable_sqlite_file():
        kept = backups.move_aside(unusable, name)
    data_folder.prepare(settings)
    migrate(db.engine)
    if backups.has_players():
        _back_up_to_file(kept := settings.data_dir / f"golf-{name}.zip", settings)
    if kept:
        click.echo(f"Kept what was here for {data_folder.COPIES_LAST.days} days, in {kept}")
    return own


def _now() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3]
