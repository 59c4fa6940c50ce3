"""The data folder: who may read it, who may change it, and how long old copies stay in it."""

import fcntl
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import IO

from app.config import Settings, SetupError, sqlite_file

KEY_FILE = "secret_key"
# A copy holds the names of players who have since deleted their data, so it must not last.
COPIES_LAST = timedelta(days=30)


def prepare(settings: Settings) -> None:
    """Create a SQLite database's folder and file if need be, and keep other users out of them."""
    file = sqlite_file(settings.database_url)
    if file is None:
        return
    require_writable(file.parent)
    if not file.exists():
        file.touch(0o600)  # SQLite gives its other files the same mode
    ours = {*file.parent.glob(f"{file.stem}[.-]*")}
    ours |= {file.parent / name for name in (KEY_FILE, ".lock", ".serving", "lost+found")}
    # A folder that holds anything else may be shared on purpose, as /tmp is.
    for path in ours | ({file.parent} if set(file.parent.iterdir()) <= ours else set()):
        with suppress(OSError):  # some mounts have no modes, and some files are another user's
            path.chmod(path.stat().st_mode & 0o700)


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for file in folder.glob("golf.sqlite3*"):
            if not os.access(file, os.W_OK):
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


@contextmanager
def new_file(target: Path) -> Iterator[IO[bytes]]:
    """A private file that takes its name only once all of it is on the disk."""
    with tempfile.NamedTemporaryFile(dir=target.parent, delete=False) as draft:
        try:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
            Path(draft.name).replace(target)
        finally:
            Path(draft.name).unlink(missing_ok=True)
    folder = os.open(target.parent, os.O_RDONLY)
    with suppress(OSError):  # a network share may not flush folders
        os.fsync(folder)
    os.close(folder)


def set_aside(file: Path, name: str) -> Path:
    """Rename a file to a copy's name, and start its 30 days."""
    copy = file.rename(file.with_name(name))
    copy.touch()
    return copy


def delete_old_copies(settings: Settings) -> None:
    """Those that an upgrade or a restore made. A backup that the host asked for stays."""
    file = sqlite_file(settings.database_url) or settings.data_dir / "golf.sqlite3"
    copies = (
        *file.parent.glob(f"{file.stem}-schema-*"),
        *file.parent.glob(f"{file.stem}-replaced-*"),
        *settings.data_dir.glob("golf-replaced-*"),
    )
    for copy in copies:
        with suppress(OSError):  # another worker may have got there first
            if time.time() - copy.stat().st_mtime > COPIES_LAST.total_seconds():
                copy.unlink()
