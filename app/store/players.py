"""Players, their devices and their names. A player has no row until they change something."""

from contextlib import suppress

from sqlalchemy import ScalarSelect, bindparam, delete, exists, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.play.names import Player
from app.store.database import checkpoint, execute, fetch_one, transaction
from app.store.tables import clubs, devices, members, players

# For use inside other queries, which then take a `device` parameter.
PLAYER_OF_DEVICE: ScalarSelect[int] = (
    select(devices.c.player_id).where(devices.c.id == bindparam("device")).scalar_subquery()
)


DELETE_EMPTY_CLUBS = delete(clubs).where(~exists().where(members.c.club_id == clubs.c.id))


class PlayerGone(Exception):
    """Another request deleted the player, or joined them to another, in the middle of this one."""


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


def rename(player: Player, name: str | None) -> None:
    if not execute(update(players).where(players.c.id == player.id).values(name=name)):
        raise PlayerGone
    if player.name:
        checkpoint()


def remove_name(name: str) -> int:
    """Take this name from everyone who uses it, and return how many did."""
    removed = execute(update(players).where(players.c.name == name).values(name=None))
    checkpoint()
    return removed


def erase(device: str) -> None:
    """Delete the player, and with them their devices, games, memberships and transfer links."""
    if execute(delete(players).where(players.c.id == PLAYER_OF_DEVICE), device=device):
        execute(DELETE_EMPTY_CLUBS)
        checkpoint()
