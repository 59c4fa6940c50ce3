"""Loading and saving the game that a player has on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.round import Course
from app.store import players
from app.store.clubs import of_player as clubs
from app.store.database import AnyRow, execute, fetch, fetch_one, now_ms, transaction
from app.store.leaderboard import Leader, read_leader, with_leader
from app.store.rows import (
    HOLES_CLOSED,
    UNTOUCHED,
    check_types,
    decoding,
    progress_columns,
    read_game,
    readable,
    statistics_columns,
    write_numbers,
)
from app.store.tables import PLAYER_OF_DEVICE, games


class StaleGame(Exception):
    """Another request changed the game first."""


class Saved(NamedTuple):
    id: int | None  # None until the first move creates the row
    game: Game
    leader: Leader | None
    receipt: str = ""  # the id of the presses that changed it last, and how many of them did

    def already_taken(self, batch: str) -> int:
        saved_batch, _, count = self.receipt.partition(" ")
        return int(count) if batch and batch == saved_batch and count.isdecimal() else 0


class Latest(NamedTuple):
    id: int
    code: RoundCode
    attempt: int
    finished_at: int | None


# Built once, because a move runs them: building a statement costs more than running it.
_IS_MINE = games.c.player_id == PLAYER_OF_DEVICE
_MINE = _IS_MINE & (games.c.code == bindparam("code"))
_LOAD = with_leader(select(games)).where(_MINE, games.c.attempt == bindparam("attempt"))
_SAVE = update(games).where(games.c.id == bindparam("row"), games.c.version == bindparam("was"))


def load(device: str, code: RoundCode, attempt: int = 1) -> Saved | None:
    row = fetch_one(_LOAD, device=device, code=str(code), attempt=attempt)
    return Saved(row.id, read_game(row), read_leader(row), row.receipt) if row else None


def save(device: str, saved: Saved, game: Game, receipt: str = "") -> None:
    """Replace the game that was loaded, unless its row has changed since."""
    if saved.id is None:
        create(device, game, receipt)
        return
    columns = progress_columns(game) | {"played_at": now_ms(), "receipt": receipt}
    if game.round.closed != saved.game.round.closed:
        columns |= statistics_columns(game.code, game.round.closed, game.pars)
    guard = {"row": saved.id, "was": saved.game.version}
    if not game.round.is_finished:
        if not execute(_SAVE, **guard, **columns):
            raise StaleGame
        return
    columns |= {"total": game.round.total, "finished_at": columns["played_at"]}
    with transaction() as connection:
        if not connection.execute(_SAVE, guard | columns).rowcount:
            raise StaleGame
        clubs.hand_in(connection, device, game.code)


def create(device: str, game: Game, receipt: str = "") -> None:
    now = now_ms()
    columns = progress_columns(game) | {
        "code": str(game.code),
        "attempt": game.attempt,
        "shuffles": write_numbers(game.round.course.shuffles[: game.code.holes]),
        "started_at": now,
        "played_at": now,
        "receipt": receipt,
    }
    try:
        with transaction() as connection:
            player = players.find_or_create(connection, device)
            connection.execute(insert(games), columns | {"player_id": player.id})
    except IntegrityError:
        raise StaleGame from None


def latest(device: str) -> Latest | None:
    """The game that the player touched last."""
    # Two queries, so that an index can pass over all but one of the finished games.
    mine, finished_at = select(games).where(_IS_MINE).limit(1), games.c.finished_at
    queries = (
        mine.where(finished_at.is_(None)).order_by(games.c.played_at.desc(), games.c.id.desc()),
        mine.where(finished_at.is_not(None)).order_by(finished_at.desc(), games.c.id.desc()),
    )
    rows = [row for query in queries for row in fetch(query, device=device)]
    row = max(rows, key=_when_played, default=None)
    if row is None:
        return None
    with decoding(row.id):
        return Latest(row.id, RoundCode.parse(row.code), row.attempt, row.finished_at)


def _when_played(row: AnyRow) -> tuple[int, int]:
    with decoding(row.id):
        check_types(row)
        return row.played_at, row.id


def has_finished(device: str, codes: Iterable[RoundCode]) -> bool:
    """Any one of these rounds."""
    wanted = games.c.code.in_(map(str, codes)) & games.c.finished_at.is_not(None)
    return fetch_one(select(games.c.id).where(_IS_MINE, wanted), device=device) is not None


def is_first_finished(device: str, code: RoundCode) -> bool:
    query = select(games.c.id).where(_MINE, games.c.attempt == 1, games.c.finished_at.is_not(None))
    return fetch_one(query, device=device, code=str(code)) is not None


def is_only_round(device: str, game_id: int) -> bool:
    """Whether the player has finished no other game, and begun none since this one."""
    others = (games.c.id != game_id) & (games.c.finished_at.is_not(None) | (games.c.id > game_id))
    return fetch_one(select(games.c.id).where(_IS_MINE, others).limit(1), device=device) is None


def first_unplayed(device: str, codes: Iterable[RoundCode]) -> RoundCode:
    played = select(games.c.id).where(_MINE, ~UNTOUCHED).limit(1)
    return next(code for code in codes if not fetch(played, device=device, code=str(code)))


def discard_untouched(device: str, but: RoundCode) -> None:
    """Forget rounds that were dealt and never played. Their links still deal them."""
    others = _IS_MINE & (games.c.code != str(but))
    with transaction() as connection:
        untouched = delete(games).where(others, UNTOUCHED, games.c.attempt == 1)
        connection.execute(untouched, {"device": device})


def known_course(code: RoundCode) -> Course | None:
    """The round's deals as some game here already has them, which spares the solver."""
    rows = fetch(select(games).where(games.c.code == str(code)).limit(3))
    return next((game.round.course for game in readable(read_game, rows)), None)


def last_attempt(device: str, code: RoundCode) -> Game | None:
    query = select(games).where(_MINE).order_by(games.c.attempt.desc()).limit(3)
    return next(readable(read_game, fetch(query, device=device, code=str(code))), None)


def has_company(device: str, code: RoundCode) -> bool:
    """Whether anyone else has begun this round."""
    others = games.c.player_id.is_distinct_from(PLAYER_OF_DEVICE)
    query = select(games.c.id).where(games.c.code == str(code), others, ~UNTOUCHED).limit(1)
    return fetch_one(query, device=device) is not None


def own(device: str, code: RoundCode, game_id: int) -> Game | None:
    query = select(games).where(_MINE, games.c.id == game_id)
    row = fetch_one(query, device=device, code=str(code))
    return read_game(row) if row else None


def holes_closed(code: RoundCode, player_ids: Iterable[int]) -> dict[int, int]:
    """By player, for those whose first attempt is under way."""
    query = select(games.c.player_id, HOLES_CLOSED).where(
        games.c.code == str(code),
        games.c.player_id.in_(player_ids),
        games.c.attempt == 1,
        games.c.finished_at.is_(None),
        ~UNTOUCHED,
    )
    return {row[0]: row[1] for row in fetch(query)}
