"""`golf backup` and `golf restore`."""

import os
import shutil
import stat
import sys
import tempfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import IO

import click

from app.config import RESOURCES, Settings, SetupError, sqlite_file
from app.database import db
from app.hosting import backups, data_folder, description, keys, scratch
from app.hosting.opening import existing_installation, opened, refuse_leftover, without_a_server
from app.hosting.schema import migrate


@click.command()
@click.argument("target", required=False, type=click.Path(allow_dash=True))
def backup(target: str | None) -> None:
    """Save the games and the secret key in one file, while people play.

    TARGET is a new file, a folder, or - for standard output. By default the file goes into the
    data folder. The copy is checked first, so a damaged database gives an error and no file.
    """
    with existing_installation(any_schema=True) as settings:
        if not backups.keys_to_save(settings):
            raise SetupError(
                "There is no secret key to save. Run this with the same GOLF_DATA_DIR and "
                "GOLF_SECRET_KEY as the server."
            )
        if target == "-":
            saved, contents = "to standard output", _back_up_to_stdout(settings)
        else:
            file = _chosen_file(target, settings)
            saved, contents = str(file), _back_up_to_file(file, settings)
    place = description.place(settings.database_url)
    click.echo(f"Database: {place}\nHolds: {contents}\nSaved {saved}", err=target == "-")


def _chosen_file(target: str | None, settings: Settings) -> Path:
    if target is None:
        data_folder.require_writable(settings.data_dir)
    file = Path(target or settings.data_dir)
    if file.is_dir() or (target or "").endswith("/"):
        file /= f"golf-{_now()}.zip"
    if file.exists() or file.is_symlink():
        raise SetupError(f"{file} exists already. Choose another name.")
    if not file.parent.is_dir():
        raise SetupError(f"There is no folder {file.parent}.")
    return file


def _back_up_to_file(file: Path, settings: Settings) -> str:
    # The scratch files go beside the file, as the data folder's disk may be the full one.
    with scratch.new_file(file) as draft:
        return backups.back_up(draft, backups.keys_to_save(settings))


def _back_up_to_stdout(settings: Settings) -> str:
    if sys.stdout.isatty():
        raise SetupError("A backup is binary. Redirect it to a file (in Docker, without -t).")
    with suppress(OSError):  # the file may be another user's
        if stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode):
            os.fchmod(sys.stdout.fileno(), 0o600)
    # The archive is finished before any of it is sent. Writing one needs seeking, which a file that
    # is open for appending ignores.
    with scratch.folder(Path(tempfile.gettempdir())) as folder:
        contents = backups.back_up(archive := folder / "backup.zip", backups.keys_to_save(settings))
        with archive.open("rb") as finished:
            shutil.copyfileobj(finished, sys.stdout.buffer)
    sys.stdout.flush()
    with suppress(OSError):  # a pipe has no disk to flush to
        os.fsync(sys.stdout.fileno())
    return contents


@click.command()
@click.argument("source", type=click.File("rb"))
@click.option("--force", is_flag=True, help="Replace the games that are here now.")
def restore(source: IO[bytes], force: bool) -> None:
    """Bring back the games and the secret key from a backup. Stop the server first.

    SOURCE is a file made by `golf backup`, or - for standard input.
    """
    settings = Settings.from_environment()
    refuse_leftover(settings)
    _refuse_stray_folder(settings)
    file = sqlite_file(settings.database_url)
    with (
        opened(settings),
        without_a_server(settings),
        backups.opened(source, file.parent if file else Path(tempfile.gettempdir())) as backup,
    ):
        if not force:
            _require_nothing_to_replace(settings)
        # Nothing is changed before this line, so a refusal leaves everything as it was.
        own = _keep_what_is_here(settings)
        # An installation goes on signing with its own key, since the backup's may be retired.
        backups.restore(backup, own + backup.keys)
        keys.put_file_aside(settings)
        contents = description.contents(db.engine)
    place = description.place(settings.database_url)
    click.echo(f"Database: {place}\nNow holds: {contents}\nRestored.")


def _refuse_stray_folder(settings: Settings) -> None:
    """The default folder is right if it is there already, or is the one that `make run` uses."""
    is_chosen = any(os.environ.get(name, "").strip() for name in ("GOLF_DATA_DIR", "DATABASE_URL"))
    if not (is_chosen or settings.data_dir.exists() or settings.data_dir.parent == RESOURCES):
        raise SetupError(
            f"There is no data folder at {settings.data_dir}, so nothing was restored. Set "
            "GOLF_DATA_DIR or DATABASE_URL as the server has it."
        )


def _require_nothing_to_replace(settings: Settings) -> None:
    database = f"The database ({description.place(settings.database_url)})"
    if backups.unusable_sqlite_file():
        raise SetupError(f"{database} is damaged or newer. Add --force to replace it.")
    if backups.has_players():
        contents = description.contents(db.engine)
        raise SetupError(f"{database} already holds {contents}. Add --force to replace them.")


def _keep_what_is_here(settings: Settings) -> list[str]:
    """Leave an up-to-date database to restore into, and return the keys that it had."""
    own, name = backups.salvaged_keys(settings), f"replaced-{_now()}"
    file, kept = sqlite_file(settings.database_url), None
    is_emptied = file and file.exists() and not file.stat().st_size
    if file and (is_emptied or backups.unusable_sqlite_file()):
        kept = backups.move_aside(file, name)
    data_folder.prepare(settings)
    migrate(db.engine)
    if backups.has_players():
        data_folder.require_writable(settings.data_dir)
        _back_up_to_file(kept := settings.data_dir / f"golf-{name}.zip", settings)
    if kept:
        click.echo(f"What was here is kept for {data_folder.COPIES_LAST.days} days, in {kept}")
    return own


def _now() -> str:
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3]
