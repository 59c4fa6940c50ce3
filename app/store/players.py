"""Players, their devices and their names. A player has no row until they change something."""

from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import ScalarSelect, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.store.database import change, fetch_one, transaction
from app.store.models import devices, players

# For use inside other queries, which then take a `device` parameter.
PLAYER_OF_DEVICE: ScalarSelect[int] = (
    select(devices.c.player_id).where(devices.c.id == bindparam("device")).scalar_subquery()
)


class Player(NamedTuple):
    id: int
    name: str | None


def find(device: str) -> Player | None:
    row = fetch_one(select(players).where(players.c.id == PLAYER_OF_DEVICE), device=device)
    return Player(row.id, row.name) if row else None


def find_or_create(device: str) -> Player:
    while not (player := find(device)):
        # A request at the same moment may get there first, and then its player is ours too.
        with suppress(IntegrityError), transaction() as connection:
            player_id = connection.scalar(insert(players).returning(players.c.id))
            connection.execute(insert(devices).values(id=device, player_id=player_id))
    return player


def rename(player_id: int, name: str | None) -> None:
    change(update(players).where(players.c.id == player_id).values(name=name))


def remove_name(name: str) -> int:
    """Take this name from everyone who uses it, and return how many did."""
    return change(update(players).where(players.c.name == name).values(name=None))


def erase(device: str) -> None:
    """Delete the player, and with them their devices, games and transfer links."""
    change(delete(players).where(players.c.id == PLAYER_OF_DEVICE), device=device)
