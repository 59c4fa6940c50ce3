"""Single-use links that join another device to a player."""

import secrets
from collections import Counter
from datetime import timedelta
from hashlib import sha256

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from app.store import players as player_store
from app.store.database import fetch_one, now_ms, transaction
from app.store.games import UNTOUCHED
from app.store.models import devices, games, players, transfers
from app.store.players import Player

LIFETIME = timedelta(minutes=15)


def offer(device: str) -> str:
    """A new token for this device's player. It replaces any they had."""
    player_id = player_store.find_or_create(device).id
    token = secrets.token_hex(16)
    spent = (transfers.c.player_id == player_id) | (transfers.c.expires_at <= now_ms())
    expires_at = now_ms() + LIFETIME // timedelta(milliseconds=1)
    row = {"token_hash": _hashed(token), "player_id": player_id, "expires_at": expires_at}
    with transaction() as connection:
        _lock(connection, player_id)
        connection.execute(delete(transfers).where(spent))
        connection.execute(insert(transfers), row)
    return token


def sender(token: str) -> Player | None:
    row = fetch_one(select(players).join(transfers).where(_live(token)))
    return Player(row.id, row.name) if row else None


def accept(token: str, device: str) -> bool:
    """Use the token up, and merge this device's player into its sender.

    True if this device is the one that used it, now or a moment ago: people double-click.
    """
    if giver := sender(token):
        receiver = player_store.find_or_create(device)
        with transaction() as connection:
            _lock(connection, giver.id, receiver.id)
            use_up = update(transfers).where(_live(token)).values(accepted_by=device)
            if connection.execute(use_up).rowcount and giver.id != receiver.id:
                _merge(connection, receiver, into=giver.id)
    accepted = select(transfers).filter_by(token_hash=_hashed(token), accepted_by=device)
    return fetch_one(accepted) is not None


def _lock(connection: Connection, *player_ids: int) -> None:
    # For PostgreSQL: another transfer, or a new game, for one of these players must wait its turn.
    rows = select(players.c.id).where(players.c.id.in_(player_ids))
    connection.execute(rows.order_by(players.c.id).with_for_update())


def _merge(connection: Connection, player: Player, into: int) -> None:
    _merge_games(connection, player.id, into)
    # The cookies stay as they are, so a lost reply cannot lock the device out.
    connection.execute(update(devices).filter_by(player_id=player.id).values(player_id=into))
    name = func.coalesce(players.c.name, player.name)
    connection.execute(update(players).filter_by(id=into).values(name=name))
    connection.execute(delete(players).filter_by(id=player.id))


def _merge_games(connection: Connection, player_id: int, into: int) -> None:
    """Where both have played a round, number the attempts afresh: finished ones first, by age."""
    owned = games.c.player_id.in_((player_id, into))
    shared = select(games.c.code).where(owned).group_by(games.c.code)
    codes = connection.scalars(shared.having(func.count(games.c.player_id.distinct()) > 1)).all()
    clashing = owned & games.c.code.in_(codes)
    connection.execute(delete(games).where(clashing, UNTOUCHED))
    in_order = select(games).where(clashing).order_by(games.c.total.is_(None), games.c.started_at)
    rows = connection.execute(in_order).all()
    # Out of each other's way first, as no two may share a number even for a moment.
    connection.execute(update(games).where(clashing).values(attempt=-games.c.id))
    # Past every version that an open tab can hold, as its attempt number may now mean another game.
    version = 1 + max((row.version for row in rows if isinstance(row.version, int)), default=0)
    attempts = Counter[str]()
    for row in rows:
        attempts[row.code] += 1
        numbered = {"attempt": attempts[row.code], "version": version, "player_id": into}
        connection.execute(update(games).filter_by(id=row.id).values(numbered))
    connection.execute(update(games).filter_by(player_id=player_id).values(player_id=into))


def _live(token: str) -> ColumnElement[bool]:
    unused = transfers.c.accepted_by.is_(None) & (transfers.c.expires_at > now_ms())
    return (transfers.c.token_hash == _hashed(token)) & unused


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
