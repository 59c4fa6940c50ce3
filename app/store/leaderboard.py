"""A round's leaderboard: everyone's first attempt, once it is finished. The unaided come first."""

from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    FromClause,
    Select,
    bindparam,
    case,
    func,
    select,
    tuple_,
    update,
)

from app.engine.code import RoundCode
from app.engine.game import Game
from app.play.names import Player
from app.store.clubs import of_player as clubs
from app.store.database import AnyRow, fetch, fetch_one, transaction
from app.store.rows import (
    HOLES_CLOSED,
    UNTOUCHED,
    check_types,
    decoding,
    read_final_scores,
    read_game,
    read_numbers,
    readable,
)
from app.store.tables import PLAYER_OF_DEVICE, games, players

SHOWN, SHOWN_PLAYING = 20, 50  # the second is room for a whole club

AnySelect = Select[*tuple[Any, ...]]


class Leader(NamedTuple):
    """The best unaided round, which is the score to beat."""

    player: Player
    scores: tuple[int, ...]


class Entry(NamedTuple):
    place: int
    game_id: int
    player: Player
    scores: tuple[int, ...]
    undos: int
    hints: int
    is_aided: bool
    is_mine: bool


class Playing(NamedTuple):
    game_id: int
    player: Player
    scores: tuple[int, ...]  # of the closed holes
    is_aided: bool
    is_mine: bool


class Place(NamedTuple):
    number: int
    is_shared: bool
    finishers: int


class Leaderboard(NamedTuple):
    entries: list[Entry]  # the top ones, then the visitor's own if it is further down
    finishers: int
    playing: list[Playing]  # those furthest along
    mine: Place | None


def _counts(table: FromClause) -> ColumnElement[bool]:
    return (table.c.code == bindparam("code")) & (table.c.attempt == 1) & table.c.total.is_not(None)


def _best_first(query: AnySelect, table: FromClause) -> AnySelect:
    return query.where(_counts(table)).order_by(table.c.aided, table.c.total, table.c.finished_at)


def with_leader(query: AnySelect) -> AnySelect:
    """Add the leader of round `:code` to a query, so that a move still takes only one read."""
    leading = games.alias("leading_game")
    columns = (
        leading.c.id.label("leader_game"),
        leading.c.player_id.label("leader_id"),
        players.c.name.label("leader_name"),
        leading.c.scores.label("leader_scores"),
    )
    first = games.alias("ranked")
    first_id = _best_first(select(first.c.id), first).where(first.c.aided == 0).limit(1)
    return (
        query.add_columns(*columns)
        .outerjoin_from(games, leading, leading.c.id == first_id.scalar_subquery())
        .outerjoin(players, players.c.id == leading.c.player_id)
    )


def read_leader(row: AnyRow) -> Leader | None:
    return next(readable(_leader, [row] if row.leader_game else []), None)


def _leader(row: AnyRow) -> Leader:
    with decoding(row.leader_game):
        player = Player(row.leader_id, row.leader_name)
        return Leader(player, read_final_scores(row.code, row.leader_scores))


_IS_MINE = games.c.player_id == PLAYER_OF_DEVICE
_ENTRIES = select(games, players.c.name, _IS_MINE.label("is_mine")).join(players)
_TOP = _best_first(_ENTRIES, games).limit(SHOWN)
_OWN = _ENTRIES.where(_counts(games), _IS_MINE)
_FINISHERS = select(func.count()).where(_counts(games))
_RANK, _GIVEN = tuple_(games.c.aided, games.c.total), tuple_(bindparam("aided"), bindparam("total"))
_PLACE = select(
    func.count().filter(_RANK < _GIVEN), func.count().filter(_RANK == _GIVEN), func.count()
).where(_counts(games))
_PLAYING = (
    _ENTRIES.where(games.c.code == bindparam("code"), games.c.attempt == 1)
    .where(games.c.finished_at.is_(None), ~UNTOUCHED)
    .order_by(case((_IS_MINE, 0), else_=1), HOLES_CLOSED.desc(), games.c.id)
    .limit(SHOWN_PLAYING)
)


def place_of(code: RoundCode, is_aided: bool, total: int) -> Place:
    ahead, level, finishers = fetch(_PLACE, code=str(code), aided=int(is_aided), total=total)[0]
    return Place(ahead + 1, level > 1, finishers)


def playing(code: RoundCode, device: str) -> list[Playing]:
    found = readable(_playing, fetch(_PLAYING, code=str(code), device=device))
    return sorted(found, key=lambda each: -len(each.scores))


def leader(code: RoundCode) -> Leader | None:
    best = readable(partial(_entry, place=1), fetch(_TOP.limit(1), code=str(code), device=""))
    return next((Leader(entry.player, entry.scores) for entry in best if not entry.is_aided), None)


def leaderboard(code: RoundCode, device: str) -> Leaderboard:
    top = fetch(_TOP, code=str(code), device=device)
    ranks = [(row.aided, row.total) for row in top]
    # Ties share the place of the first of them.
    entries = list(readable(lambda row: _entry(row, ranks.index((row.aided, row.total)) + 1), top))
    own = fetch_one(_OWN, code=str(code), device=device)
    mine = next(readable(partial(_entry, place=0), [own] if own else []), None)
    if mine is None:
        return Leaderboard(
            entries, fetch(_FINISHERS, code=str(code))[0][0], playing(code, device), None
        )
    place = place_of(code, mine.is_aided, sum(mine.scores))
    if not any(entry.is_mine for entry in entries):
        entries.append(mine._replace(place=place.number))
    return Leaderboard(entries, place.finishers, playing(code, device), place)


def rival(code: RoundCode, game_id: int) -> tuple[Player, Game] | None:
    """A game that is on this round's leaderboard, finished or still playing, and who played it."""
    is_playing = (
        (games.c.code == bindparam("code")) & (games.c.attempt == 1) & games.c.finished_at.is_(None)
    )
    query = _ENTRIES.where(_counts(games) | is_playing, games.c.id == game_id)
    row = fetch_one(query, code=str(code), device="")
    return (Player(row.player_id, row.name), read_game(row)) if row else None


def remove_score(code: RoundCode, entry: Entry) -> None:
    """Only leaderboards read `total`, so clearing it leaves the rest of the game as it is."""
    with transaction() as connection:
        connection.execute(update(games).filter_by(id=entry.game_id).values(total=None))
        clubs.withdraw(connection, entry.player.id, code)


def _entry(row: AnyRow, place: int) -> Entry:
    with decoding(row.id):
        check_types(row)
        player, scores = Player(row.player_id, row.name), read_final_scores(row.code, row.scores)
        help_taken = (row.undos, row.hints, bool(row.aided))
        return Entry(place, row.id, player, scores, *help_taken, bool(row.is_mine))


def _playing(row: AnyRow) -> Playing:
    with decoding(row.id):
        player, scores = Player(row.player_id, row.name), read_numbers(row.scores)
        return Playing(row.id, player, scores, bool(row.aided), bool(row.is_mine))
