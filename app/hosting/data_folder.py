"""The data folder: which files in it are the game's, who may read them, and how long copies stay.

The host may keep anything else there, so the game knows its own files by their exact names.
"""

import fcntl
import os
import re
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from app.config import Settings, SetupError, sqlite_file
from app.hosting import scratch

KEY_FILE = "secret_key"
MIGRATING, SERVING = ".lock", ".serving"  # lock files beside a SQLite database
# A copy holds the names of players who have since deleted their data, so it must not last.
COPIES_LAST = timedelta(days=30)

_TIME = r"\d{8}-\d{6}-\d{3}"
_SQLITE_PARTS = ("", "-wal", "-shm")


def prepare(settings: Settings) -> None:
    """Create a SQLite database's folder and file if need be, and keep other users out of them."""
    file = sqlite_file(settings.database_url)
    if file is None:
        return
    with locked(file.with_name(MIGRATING)):
        if not file.exists():
            _create(file)
        require_content(file)
    _make_private(file)


def _create(file: Path) -> None:
    file.touch(0o600)  # SQLite gives its other files the same mode
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")  # this writes the file's first page


def require_content(file: Path) -> None:
    """SQLite would take a file that has been emptied for a new database."""
    if not file.stat().st_size:
        raise SetupError(
            f"The database {file} is empty (0 bytes), so the games that were in it are gone. "
            "Bring them back with `golf restore`, or delete that file to start a new site."
        )


def _make_private(file: Path) -> None:
    names = {KEY_FILE, MIGRATING, SERVING, *(file.name + part for part in _SQLITE_PARTS)}
    found = set(file.parent.iterdir())
    ours = {path for path in found if path.name in names and _is_plain_file(path)}
    ours |= set(_copies(file.parent, file))
    # A folder that holds anything else may be shared on purpose, as /tmp is.
    harmless = rf"lost\+found|\.address|golf-{_TIME}\.zip"
    is_shared = any(not re.fullmatch(harmless, path.name) for path in found - ours)
    for path in ours if is_shared else (*ours, file.parent):
        with suppress(OSError):  # some mounts have no modes, and some files are another user's
            path.chmod(path.stat().st_mode & 0o700)


def _is_plain_file(path: Path) -> bool:
    """The game makes no links, and what one leads to is the host's."""
    return path.is_file() and not path.is_symlink()


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for file in (folder / f"golf.sqlite3{part}" for part in _SQLITE_PARTS):
            if file.exists() and not os.access(file, os.W_OK):
                raise PermissionError(0, f"{file.name} is read-only")
    except OSError as error:
        raise unusable(folder, error) from None


def unusable(folder: Path, error: OSError) -> SetupError:
    user = f"{os.getuid()}:{os.getgid()}"
    return SetupError(
        f"Cannot use the data folder {folder} ({error.strerror}). Give it to this user with "
        f"`chown -R {user} {folder}` (in Docker, on the host folder that is mounted there), "
        "or point GOLF_DATA_DIR at a writable folder."
    )


@contextmanager
def locked(file: Path, how: int = fcntl.LOCK_EX) -> Iterator[None]:
    """With `LOCK_NB`, raises BlockingIOError if another process holds the lock."""
    require_writable(file.parent)
    with file.open("a") as lock:
        try:
            fcntl.flock(lock, how)
        except BlockingIOError:
            raise
        except OSError as error:
            raise SetupError(
                f"The folder {file.parent} refuses file locks ({error.strerror}), as network "
                "shares often do. Point GOLF_DATA_DIR at a local disk, or use PostgreSQL."
            ) from None
        yield


def set_aside(file: Path, name: str) -> Path:
    """Rename a file to a copy's name, and start its 30 days."""
    copy = file.rename(file.with_name(name))
    os.utime(copy, follow_symlinks=False)
    return copy


def tidy(settings: Settings) -> None:
    """Delete the copies that have had their time, and whatever a killed command has left."""
    database = sqlite_file(settings.database_url) or settings.data_dir / "golf.sqlite3"
    for folder in {database.parent, settings.data_dir}:
        scratch.sweep(folder)
        for copy in _copies(folder, database):
            with suppress(OSError):  # another worker may have got there first
                if time.time() - copy.stat().st_mtime > COPIES_LAST.total_seconds():
                    copy.unlink()
    with suppress(FileNotFoundError):  # a read-only container may have no temporary folder
        scratch.sweep(Path(tempfile.gettempdir()))


def _copies(folder: Path, database: Path) -> list[Path]:
    """The files that an upgrade or a restore kept. A backup that the host asked for is not one."""
    stem, suffix = re.escape(database.stem), re.escape(database.suffix)
    of_database = rf"{stem}-(schema-\d{{4}}|replaced-{_TIME}){suffix}(-wal|-shm)?"
    name = re.compile(rf"{of_database}|golf-replaced-({_TIME}\.zip|{KEY_FILE})")
    return [path for path in folder.glob("*") if name.fullmatch(path.name) and _is_plain_file(path)]
