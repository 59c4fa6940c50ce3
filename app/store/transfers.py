"""Single-use links that join another device to a player."""

import secrets
from datetime import timedelta
from hashlib import sha256
from math import ceil

from sqlalchemy import ColumnElement, Connection, Select, case, delete, func, insert, select, update

from app.engine.code import RoundCode
from app.play.names import Player
from app.store import clubs
from app.store import players as player_store
from app.store.database import checkpoint, fetch, fetch_one, now_ms, transaction
from app.store.players import PlayerGone
from app.store.rows import HOLES_CLOSED, UNTOUCHED, read_code, readable
from app.store.tables import devices, games, players, transfers

LIFETIME = timedelta(minutes=15)

# Among games of one round: practice last, as its deals were known. Before that, the finished ones
# by age, and then the others by how far they have got.
_UNFINISHED = games.c.finished_at.is_(None)
_PRECEDENCE = func.row_number().over(
    partition_by=games.c.code,
    order_by=(
        func.abs(games.c.attempt) > 1,
        _UNFINISHED,
        HOLES_CLOSED.desc(),
        case((_UNFINISHED, func.length(games.c.moves)), else_=0).desc(),
        games.c.started_at,
        games.c.id,
    ),
)


def offer(device: str) -> str:
    """A new token for this device's player."""
    player_id = player_store.find_or_create(device).id
    token = secrets.token_hex(16)
    spent = transfers.c.expires_at <= now_ms()
    expires_at = now_ms() + LIFETIME // timedelta(milliseconds=1)
    row = {"token_hash": _hashed(token), "player_id": player_id, "expires_at": expires_at}
    with transaction() as connection:
        if player_id not in _lock(connection, player_id):
            raise PlayerGone
        connection.execute(delete(transfers).where(spent))
        connection.execute(insert(transfers), row)
    return token


def sender(token: str) -> Player | None:
    row = fetch_one(select(players).join(transfers).where(_live(token)))
    return Player(row.id, row.name) if row else None


def minutes_left(token: str) -> int:
    row = fetch_one(select(transfers).where(_live(token)))
    return ceil((row.expires_at - now_ms()) / 60_000) if row else 0


def clashes(giver: Player, receiver: Player) -> dict[RoundCode, bool]:
    """The rounds that both have played, and whether the receiver's game is the one to count."""
    played = games.c.player_id.in_((giver.id, receiver.id)) & ~UNTOUCHED
    columns = (games.c.id, games.c.code, games.c.player_id, _PRECEDENCE.label("precedence"))
    ranked = select(*columns).where(played, games.c.code.in_(_shared_codes(played))).subquery()
    firsts = fetch(select(ranked).filter_by(precedence=1))
    return dict(readable(lambda row: (read_code(row), row.player_id == receiver.id), firsts))


def _shared_codes(whose: ColumnElement[bool]) -> Select[str]:
    both = func.count(games.c.player_id.distinct()) > 1
    return select(games.c.code).where(whose).group_by(games.c.code).having(both).correlate(None)


def accept(token: str, device: str) -> bool:
    """Use the token up, and merge this device's player into its sender.

    True if this device is the one that used it, now or a moment ago: people double-click.
    """
    if giver := sender(token):
        receiver = player_store.find_or_create(device)
        with transaction() as connection:
            present = _lock(connection, giver.id, receiver.id)
            if giver.id in present and receiver.id not in present:
                raise PlayerGone
            use_up = update(transfers).where(_live(token)).values(accepted_by=device)
            if connection.execute(use_up).rowcount and giver.id != receiver.id:
                _merge(connection, receiver, into=giver.id)
        if receiver.name:
            checkpoint()
    accepted = select(transfers).filter_by(token_hash=_hashed(token), accepted_by=device)
    return fetch_one(accepted) is not None


def _lock(connection: Connection, *player_ids: int) -> set[int]:
    """Those of the players who still exist."""
    # For PostgreSQL: another transfer, or a new game, for one of these players must wait its turn.
    rows = select(players.c.id).where(players.c.id.in_(player_ids))
    return set(connection.scalars(rows.order_by(players.c.id).with_for_update()))


def _merge(connection: Connection, player: Player, into: int) -> None:
    _merge_games(connection, player.id, into)
    clubs.merge_memberships(connection, player.id, into)
    # The cookies stay as they are, so a lost reply cannot lock the device out.
    connection.execute(update(devices).filter_by(player_id=player.id).values(player_id=into))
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


def _live(token: str) -> ColumnElement[bool]:
    unused = transfers.c.accepted_by.is_(None) & (transfers.c.expires_at > now_ms())
    return (transfers.c.token_hash == _hashed(token)) & unused


def _hashed(token: str) -> str:
    return sha256(token.encode()).hexdigest()
