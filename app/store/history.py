"""All of a player's games at a glance. Nothing here replays a move, so long histories are cheap."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import select

from app.engine.code import RoundCode
from app.engine.hole import longest_run
from app.store.database import AnyRow, fetch
from app.store.rows import (
    BETWEEN_HOLES,
    UNTOUCHED,
    Damage,
    check_types,
    decoding,
    read_analysis,
    read_numbers,
    read_pars,
    readable,
)
from app.store.tables import PLAYER_OF_DEVICE, games


class Record(NamedTuple):
    code: RoundCode
    attempt: int
    scores: tuple[int, ...]  # of the closed holes
    pars: tuple[int, ...]
    is_aided: bool
    is_ranked: bool  # it is on its round's leaderboard
    longest_run: int
    played_at: datetime
    lost: float | None  # strokes, to choices, once the round has been analysed

    @property
    def is_finished(self) -> bool:
        return len(self.scores) == self.code.holes

    @property
    def total(self) -> int:
        return sum(self.scores)

    @property
    def to_par(self) -> int:
        return self.total - sum(self.pars)


class History(NamedTuple):
    records: list[Record]  # the last played first
    unreadable: int

    @property
    def streak_days(self) -> set[date]:
        """A day counts once one of its holes is closed."""
        return {day for record in self.records if record.scores and (day := record.code.day)}


class Statistics(NamedTuple):
    rounds: int
    best: int  # this and the average are against par
    average: float
    made_par: float  # this and the next are shares of the holes played
    cleared: float
    longest_run: int

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Statistics":
        to_par = [record.to_par for record in records]
        holes = [hole for r in records for hole in zip(r.scores, r.pars, strict=False)]
        made_par = fmean(score <= par for score, par in holes)
        cleared = fmean(score <= 0 for score, _ in holes)
        longest = max(record.longest_run for record in records)
        return cls(len(records), min(to_par), fmean(to_par), made_par, cleared, longest)


_ALL = (
    select(games)
    .where(games.c.player_id == PLAYER_OF_DEVICE)
    .order_by(games.c.played_at.desc(), games.c.id.desc())
)


def history(device: str) -> History:
    rows = fetch(_ALL.where(~UNTOUCHED), device=device)
    records = list(readable(read_record, rows))
    return History(records, len(rows) - len(records))


def stored_games(device: str) -> list[dict[str, Any]]:
    """The player's rows as they are stored, readable or not."""
    return [
        {column: value for column, value in row._asdict().items() if column != "player_id"}
        for row in fetch(_ALL, device=device)
    ]


def read_record(row: AnyRow) -> Record:
    with decoding(row.id):
        check_types(row)
        code = RoundCode.parse(row.code)
        scores, analysis = read_numbers(row.scores), read_analysis(row)
        return Record(
            code,
            row.attempt,
            scores,
            read_pars(row, len(scores)),
            bool(row.aided),
            row.attempt == 1 and row.total is not None,
            max(map(longest_run, row.moves.split(BETWEEN_HOLES))),
            _time(row.played_at),
            sum(hole.lost for hole in analysis) if len(analysis) == code.holes else None,
        )


def _time(ms: int) -> datetime:
    try:
        return datetime.fromtimestamp(ms / 1000, UTC)
    except (OverflowError, ValueError):
        raise Damage(f"{ms} is no time") from None
