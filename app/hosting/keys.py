"""The secret keys, which sign every player's cookie. Without them, every player is a stranger.

A generated key is kept in the database, so that it lasts exactly as long as the games do.
"""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from sqlalchemy import Connection, delete, insert, select
from sqlalchemy.orm import Mapped, mapped_column

from app.config import MIN_KEY_LENGTH, Settings, SetupError
from app.database import checkpoint, db, engine_transaction
from app.database.model import Model
from app.hosting import data_folder
from app.models.players import Player


class SecretKey(Model):
    __tablename__ = "secret_keys"

    key: Mapped[str] = mapped_column(primary_key=True)
    age: Mapped[int]  # 0 for the newest


def accepted(settings: Settings) -> list[str]:
    """Every key whose cookies are accepted. The first signs new cookies."""
    with db.engine.connect() as connection:
        return _unique([*given(settings), *own(connection, settings), *settings.old_secret_keys])


def prepare(settings: Settings) -> None:
    """Take over a key file in the data folder, and generate a key if there is none at all."""
    with engine_transaction(db.engine) as connection:
        keys = own(connection, settings)
        if not (keys or given(settings)):
            keys = [_new_key()]
            if connection.scalar(select(Player.id).limit(1)):
                click.echo(_MISSING.format(folder=settings.data_dir), err=True)
        if keys != stored(connection):
            store(connection, keys)
    put_file_aside(settings)


_MISSING = (
    "The database has players but no secret key, so a new one was made. They will find their games "
    "again once GOLF_SECRET_KEY is as it was, or the file secret_key is back in {folder}."
)


def put_file_aside(settings: Settings) -> None:
    """Left in place, the file would bring a retired key back at the next start."""
    with suppress(OSError):  # there is none, or it is mounted read-only
        file = settings.data_dir / data_folder.KEY_FILE
        data_folder.set_aside(file, f"golf-replaced-{file.name}")


def rotate(settings: Settings) -> None:
    with engine_transaction(db.engine) as connection:
        store(connection, [_new_key(), *own(connection, settings)])


def retire_oldest(settings: Settings) -> int:
    """Returns how many stored keys are left."""
    with engine_transaction(db.engine) as connection:
        keys = own(connection, settings)
        if len(keys) <= (0 if given(settings) else 1):
            raise SetupError("The database holds no old key. `golf rotate-key` makes a new one.")
        store(connection, keys[:-1])
    put_file_aside(settings)
    checkpoint()
    return len(keys) - 1


def own(connection: Connection, settings: Settings) -> list[str]:
    """The stored keys, after any new ones in the data folder's key file."""
    kept = stored(connection)
    return [key for key in in_folder(settings) if key not in kept] + kept


def stored(connection: Connection) -> list[str]:
    return list(connection.scalars(select(SecretKey.key).order_by(SecretKey.age)))


def store(connection: Connection, keys: Iterable[str]) -> None:
    connection.execute(delete(SecretKey))
    for age, key in enumerate(_unique(keys)):
        connection.execute(insert(SecretKey).values(age=age, key=key))


def given(settings: Settings) -> list[str]:
    if settings.secret_key_file is None:
        return [settings.secret_key] if settings.secret_key else []
    try:
        return _read(settings.secret_key_file, "GOLF_SECRET_KEY_FILE")
    except OSError as error:
        raise SetupError(f"GOLF_SECRET_KEY_FILE cannot be read: {error}") from None


def in_folder(settings: Settings) -> list[str]:
    file = settings.data_dir / data_folder.KEY_FILE
    try:
        return _read(file, str(file))
    except FileNotFoundError:
        return []
    except OSError as error:
        raise data_folder.unusable(settings.data_dir, error) from None


def _read(file: Path, name: str) -> list[str]:
    keys = file.read_text(encoding="utf-8-sig", errors="replace").split()
    if not keys or len(keys[0]) < MIN_KEY_LENGTH:
        raise SetupError(f"{name} must begin with a key of {MIN_KEY_LENGTH} characters or more.")
    return keys


def _new_key() -> str:
    return secrets.token_hex(32)


def _unique(keys: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(keys))
