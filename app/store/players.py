"""Players, their devices and their names. A player has no row until they change something."""

from sqlalchemy import Connection, delete, insert, select, update

from app.play.names import Player
from app.store.clubs import of_player as clubs
from app.store.database import checkpoint, fetch_one, transaction
from app.store.tables import PLAYER_OF_DEVICE, devices, players

_FIND = select(players).where(players.c.id == PLAYER_OF_DEVICE)


def find(device: str) -> Player | None:
    row = fetch_one(_FIND, device=device)
    return Player(row.id, row.name) if row else None


def find_or_create(connection: Connection, device: str) -> Player:
    """In the transaction that needs the player, so that nothing can delete or merge them first."""
    if row := connection.execute(_FIND, {"device": device}).first():
        return Player(row.id, row.name)
    player_id = connection.execute(insert(players).returning(players.c.id)).scalar_one()
    connection.execute(insert(devices).values(id=device, player_id=player_id))
    return Player(player_id, None)


def rename(device: str, name: str | None) -> Player:
    with transaction() as connection:
        player = find_or_create(connection, device)
        connection.execute(update(players).filter_by(id=player.id).values(name=name))
    if player.name:
        checkpoint()
    return player._replace(name=name)


def name_if_unnamed(connection: Connection, player_id: int, name: str | None) -> None:
    connection.execute(update(players).filter_by(id=player_id, name=None).values(name=name))


def remove_name(name: str) -> int:
    """Take this name from everyone who uses it, and return how many did."""
    with transaction() as connection:
        removed = connection.execute(
            update(players).filter_by(name=name).values(name=None)
        ).rowcount
        in_clubs = clubs.remove_name(connection, name)
    checkpoint()
    return removed or in_clubs


def erase(device: str) -> None:
    """Delete the player, and with them their devices, games, memberships and transfer links."""
    with transaction() as connection:
        if row := connection.execute(_FIND, {"device": device}).first():
            clubs.forget(connection, row.id)
            connection.execute(delete(players).filter_by(id=row.id))
    checkpoint()
