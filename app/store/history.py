"""A player's games at a glance, a few at a time. Nothing here replays a move."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select

from app.engine.code import RoundCode
from app.play.study import HANDICAP_HOLES
from app.store.database import AnyRow, fetch
from app.store.rows import (
    UNTOUCHED,
    Damage,
    check_types,
    decoding,
    read_analysis,
    read_numbers,
    readable,
)
from app.store.tables import PLAYER_OF_DEVICE, games

PAGE_SIZE = 5

_IS_MINE = games.c.player_id == PLAYER_OF_DEVICE
_IS_FINISHED = games.c.finished_at.is_not(None)
_LAST_FINISHED_FIRST = games.c.finished_at.desc(), games.c.id.desc()
_LAST_PLAYED_FIRST = games.c.played_at.desc(), games.c.id.desc()


class Record(NamedTuple):
    code: RoundCode
    attempt: int
    scores: tuple[int, ...]  # of the closed holes
    to_par: int | None  # once it is finished and counted
    is_aided: bool
    is_ranked: bool  # it is on its round's leaderboard
    played_at: datetime
    lost: float | None  # cards, to choices, once the round has been analysed

    @property
    def is_finished(self) -> bool:
        return len(self.scores) == self.code.holes

    @property
    def total(self) -> int:
        return sum(self.scores)


class Page(NamedTuple):
    records: list[Record]
    unreadable: int
    number: int
    last: int


def finished(device: str, page: int) -> Page:
    return _page(device, _IS_FINISHED, _LAST_FINISHED_FIRST, page)


def unfinished(device: str, page: int) -> Page:
    return _page(device, games.c.finished_at.is_(None) & ~UNTOUCHED, _LAST_PLAYED_FIRST, page)


def _page(
    device: str, which: ColumnElement[bool], order: Iterable[ColumnElement[Any]], wanted: int
) -> Page:
    count = fetch(select(func.count()).where(_IS_MINE, which), device=device)[0][0]
    last = ceil(count / PAGE_SIZE)
    number = max(1, min(last, wanted))
    query = select(games).where(_IS_MINE, which).order_by(*order)
    rows = fetch(query.offset((number - 1) * PAGE_SIZE).limit(PAGE_SIZE), device=device)
    records = list(readable(read_record, rows))
    return Page(records, len(rows) - len(records), number, last)


def for_handicap(device: str) -> list[Record]:
    """The latest finished, unaided first attempts: enough, however short they are."""
    # "+ 0" keeps SQLite to the index that has them in order.
    counting = select(games).where(
        _IS_MINE, _IS_FINISHED, games.c.attempt + 0 == 1, games.c.aided == 0
    )
    query = counting.order_by(*_LAST_FINISHED_FIRST).limit(HANDICAP_HOLES)
    return list(readable(read_record, fetch(query, device=device)))


def first_attempts(device: str, codes: Iterable[RoundCode]) -> list[Record]:
    wanted = games.c.code.in_(map(str, codes)) & (games.c.attempt + 0 == 1) & ~UNTOUCHED
    return list(readable(read_record, fetch(select(games).where(_IS_MINE, wanted), device=device)))


def streak_days(device: str) -> set[date]:
    """A day counts once one of its holes is closed."""
    is_a_date = games.c.streak_day.between(1, date.max.toordinal())
    rows = fetch(select(games.c.streak_day).where(_IS_MINE, is_a_date).distinct(), device=device)
    return {date.fromordinal(int(day)) for (day,) in rows}


def stored_games(device: str) -> list[dict[str, Any]]:
    """The player's rows as they are stored, readable or not."""
    return [
        {column: value for column, value in row._asdict().items() if column != "player_id"}
        for row in fetch(select(games).where(_IS_MINE).order_by(*_LAST_PLAYED_FIRST), device=device)
    ]


def read_record(row: AnyRow) -> Record:
    with decoding(row.id):
        check_types(row)
        code, analysis = RoundCode.parse(row.code), read_analysis(row)
        return Record(
            code=code,
            attempt=row.attempt,
            scores=read_numbers(row.scores),
            to_par=row.to_par,
            is_aided=bool(row.aided),
            is_ranked=row.attempt == 1 and row.total is not None,
            played_at=_time(row.played_at),
            lost=sum(hole.lost for hole in analysis) if len(analysis) == code.holes else None,
        )


def _time(ms: int) -> datetime:
    try:
        return datetime.fromtimestamp(ms / 1000, UTC)
    except (OverflowError, ValueError):
        raise Damage(f"{ms} is no time") from None
