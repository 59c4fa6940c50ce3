"""Private folders for unfinished files, which hold players' data and so must not be left behind."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

PREFIX = ".golf-scratch-"
LOCK = "in-use"


@contextmanager
def folder(parent: Path) -> Iterator[Path]:
    """A new folder that is deleted afterwards or, if this process is killed, by a later `sweep`."""
    sweep(parent)
    with TemporaryDirectory(prefix=PREFIX, dir=parent) as name, Path(name, LOCK).open("w") as lock:
        with suppress(OSError):  # a network share may refuse locks, and then it refuses `sweep` too
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield Path(name)


def sweep(parent: Path) -> None:
    """Delete the scratch folders whose processes have died."""
    for found in parent.glob(f"{PREFIX}*"):
        with suppress(OSError), (found / LOCK).open("r+") as lock:
            # A folder with nothing else in it may be about to be locked by its process.
            if len(list(found.iterdir())) > 1:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                shutil.rmtree(found)


@contextmanager
def new_file(target: Path) -> Iterator[Path]:
    """A private draft, which takes the target's name only once all of it is on the disk."""
    with folder(target.parent) as scratch:
        (draft := scratch / "draft").touch(0o600)
        yield draft
        _flush(draft)
        draft.replace(target)
    with suppress(OSError):  # a network share may not flush folders
        _flush(target.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
