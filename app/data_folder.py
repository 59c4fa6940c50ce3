"""The data folder, and the secret keys kept in it.

The key signs every player's cookie, so it is in effect the save file: a new one orphans everyone.
"""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from app.config import MIN_KEY_LENGTH, Settings, SetupError

KEY_FILE = "secret_key"


def require_writable(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for file in folder.glob("golf.sqlite3*"):
            if not os.access(file, os.W_OK):
                raise PermissionError(0, f"{file.name} is read-only")
    except OSError as error:
        raise _unusable(folder, error) from None


def _unusable(folder: Path, error: OSError) -> SetupError:
    user = f"{os.getuid()}:{os.getgid()}"
    return SetupError(
        f"Cannot use the data folder {folder} ({error.strerror}). Give it to this user with "
        f"`chown -R {user} {folder}` (in Docker, on the host folder that is mounted there), "
        "or point GOLF_DATA_DIR at a writable folder."
    )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other `golf` processes out while this one changes what is in the folder."""
    require_writable(folder)
    with (folder / ".lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX)
        except OSError as error:
            raise refuses_locks(folder, error) from None
        yield


def refuses_locks(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"The folder {folder} refuses file locks ({error.strerror}), as network shares often do. "
        "Point GOLF_DATA_DIR at a local disk, or use PostgreSQL and set GOLF_SECRET_KEY."
    )


def secret_keys(settings: Settings) -> list[str]:
    """Every key whose cookies are accepted. The first signs new cookies."""
    keys = existing_keys(settings)
    if not keys:
        with locked(settings.data_dir):
            keys = stored_keys(settings.data_dir) or store_keys(settings.data_dir, [new_key()])
    return list(dict.fromkeys([*keys, *settings.old_secret_keys]))


def existing_keys(settings: Settings) -> list[str]:
    # The folder's keys stay valid beside a given one, so starting to give one loses no player.
    return _given_keys(settings) + stored_keys(settings.data_dir)


def stored_keys(folder: Path) -> list[str]:
    file = folder / KEY_FILE
    try:
        return _read_keys(file, str(file))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise _unusable(folder, error) from None


def store_keys(folder: Path, keys: Sequence[str]) -> list[str]:
    unique = list(dict.fromkeys(keys))
    # Written aside and then renamed, so that a crash cannot leave half a key.
    with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
        draft.write("\n".join(unique) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(folder / KEY_FILE)
    return unique


def new_key() -> str:
    return secrets.token_hex(32)


def _given_keys(settings: Settings) -> list[str]:
    if settings.secret_key_file is None:
        return [settings.secret_key] if settings.secret_key else []
    try:
        return _read_keys(settings.secret_key_file, "GOLF_SECRET_KEY_FILE")
    except OSError as error:
        raise SetupError(f"GOLF_SECRET_KEY_FILE cannot be read: {error}") from None


def _read_keys(file: Path, name: str) -> list[str]:
    keys = file.read_text(encoding="utf-8-sig", errors="replace").split()
    if not keys or len(keys[0]) < MIN_KEY_LENGTH:
        raise SetupError(f"{name} must begin with a key of {MIN_KEY_LENGTH} characters or more.")
    return keys
