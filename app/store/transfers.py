"""Links that join another device to a player: brief transfer links, lasting recovery links."""

import secrets
from datetime import timedelta
from hashlib import sha256
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, delete, func, insert, select, update

from app.play.names import Player
from app.store import drills
from app.store import players as player_store
from app.store.clubs import of_player as clubs
from app.store.database import AnyRow, checkpoint, fetch, fetch_one, now_ms, transaction
from app.store.history import Record, read_record
from app.store.rows import HOLES_CLOSED, UNTOUCHED, readable
from app.store.tables import PLAYER_OF_DEVICE, devices, games, players, transfers

LIFETIME = timedelta(minutes=15)
NEVER_MS = 2**62
CLASHES_SHOWN = 20

# Among games of one round: practice last, as its deals were known. Before that, the finished ones
# in the order of their finishing, and then the others by how far they have got.
_UNFINISHED = games.c.finished_at.is_(None)
_PRECEDENCE = func.row_number().over(
    partition_by=games.c.code,
    order_by=(
        func.abs(games.c.attempt) > 1,
        _UNFINISHED,
        games.c.finished_at,
        HOLES_CLOSED.desc(),
        func.length(games.c.moves).desc(),
        games.c.started_at,
        games.c.id,
    ),
)


class Clash(NamedTuple):
    """A round that both players have played."""

    counting: Record
    practice: Record
    is_receivers: bool  # the one that will count


def offer(device: str, is_lasting: bool) -> str:
    """A new token for this device's player. It cancels their earlier one of the same kind."""
    token = secrets.token_hex(16)
    expires_at = NEVER_MS if is_lasting else now_ms() + LIFETIME // timedelta(milliseconds=1)
    with transaction() as connection:
        link = {
            "player_id": player_store.find_or_create(connection, device).id,
            "is_lasting": int(is_lasting),
        }
        connection.execute(delete(transfers).where(transfers.c.expires_at <= now_ms()))
        connection.execute(delete(transfers).filter_by(**link))
        connection.execute(
            insert(transfers).values(**link, token_hash=_hashed(token), expires_at=expires_at)
        )
    return token


def has_recovery_link(device: str) -> bool:
    query = select(transfers).filter_by(is_lasting=1, player_id=PLAYER_OF_DEVICE)
    return fetch_one(query, device=device) is not None


def sender(token: str) -> Player | None:
    row = fetch_one(_sender(token))
    return Player(row.id, row.name) if row else None


def minutes_left(token: str) -> int:
    row = fetch_one(select(transfers).where(_live(token)))
    return ceil((row.expires_at - now_ms()) / 60_000) if row else 0


def clashes(giver: Player, receiver: Player) -> list[Clash]:
    """The latest ones."""
    played = games.c.player_id.in_((giver.id, receiver.id)) & ~UNTOUCHED & (games.c.attempt == 1)
    latest = _shared_codes(played).order_by(func.max(games.c.played_at).desc()).limit(CLASHES_SHOWN)
    pairs = (
        select(games).where(played, games.c.code.in_(latest)).order_by(games.c.code, _PRECEDENCE)
    )
    rows = fetch(pairs)

    def clash(pair: tuple[AnyRow, AnyRow]) -> Clash:
        return Clash(read_record(pair[0]), read_record(pair[1]), pair[0].player_id == receiver.id)

    return list(readable(clash, zip(rows[::2], rows[1::2], strict=True)))


def _shared_codes(whose: ColumnElement[bool]) -> Select[str]:
    both = func.count(games.c.player_id.distinct()) > 1
    return select(games.c.code).where(whose).group_by(games.c.code).having(both).correlate(None)


def accept(token: str, device: str) -> bool:
    """Merge this device's player into the token's sender, and use the token up unless it lasts.

    True if this device is the one that used it, now or a moment ago: people double-click.
    """
    link = transfers.c.token_hash == _hashed(token)
    with transaction() as connection:
        if giver := connection.execute(_sender(token)).first():
            connection.execute(update(transfers).where(link).values(accepted_by=device))
            receiver = player_store.find_or_create(connection, device)
            if receiver.id != giver.id:
                _merge(connection, receiver, into=giver.id)
    checkpoint()
    return fetch_one(select(transfers).where(link).filter_by(accepted_by=device)) is not None


def _merge(connection: Connection, player: Player, into: int) -> None:
    _merge_games(connection, player.id, into)
    clubs.merge_players(connection, player.id, into)
    drills.merge_players(connection, player.id, into)
    # The cookies stay as they are, so a lost reply cannot lock the device out.
    connection.execute(update(devices).filter_by(player_id=player.id).values(player_id=into))
    recovery = update(transfers).filter_by(player_id=player.id, is_lasting=1)
    connection.execute(recovery.values(player_id=into))
    name = func.coalesce(players.c.name, player.name)
    connection.execute(update(players).filter_by(id=into).values(name=name))
    connection.execute(delete(players).filter_by(id=player.id))


def _merge_games(connection: Connection, player_id: int, into: int) -> None:
    """Where both have played a round, number the attempts afresh: in the order of precedence."""
    owned = games.c.player_id.in_((player_id, into))
    shared = _shared_codes(owned)
    # Negate the attempts first, as the unique constraint is checked after every row.
    set_aside = (
        update(games).where(owned, games.c.code.in_(shared)).values(attempt=-games.c.attempt)
    )
    connection.execute(set_aside)
    clashing = owned & (games.c.attempt < 0)
    connection.execute(delete(games).where(clashing, UNTOUCHED))
    numbered = (
        select(
            games.c.id,
            _PRECEDENCE.label("attempt"),
            # Higher than any open tab's version, as that tab's attempt may now be another game.
            (func.max(games.c.version).over(partition_by=games.c.code) + 1).label("version"),
        )
        .where(clashing)
        .subquery()
    )
    renumber = update(games).where(games.c.id == numbered.c.id)
    connection.execute(renumber.values(attempt=numbered.c.attempt, version=numbered.c.version))
    connection.execute(update(games).filter_by(player_id=player_id).values(player_id=into))


def _sender(token: str) -> Select[*tuple[Any, ...]]:
    return select(players).join(transfers).where(_live(token))


def _live(token: str) -> ColumnElement[bool]:
    usable = transfers.c.accepted_by.is_(None) | (transfers.c.is_lasting == 1)
    return (transfers.c.token_hash == _hashed(token)) & usable & (transfers.c.expires_at > now_ms())


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
