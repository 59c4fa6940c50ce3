"""All of a player's games at a glance. Nothing here replays a move, so long histories are cheap."""

from collections.abc import Sequence
from datetime import UTC, datetime
from statistics import fmean
from typing import Any, NamedTuple

from sqlalchemy import select

from app.engine.calendar import streak
from app.engine.code import RoundCode
from app.engine.hole import longest_run
from app.engine.round import HOLES
from app.store.database import AnyRow, fetch
from app.store.players import PLAYER_OF_DEVICE
from app.store.rows import BETWEEN_HOLES, Damage, check_types, decoding, read_numbers, readable
from app.store.tables import games


class Record(NamedTuple):
    code: RoundCode
    attempt: int
    scores: tuple[int, ...]  # of the closed holes
    longest_run: int
    played_at: datetime

    @property
    def is_finished(self) -> bool:
        return len(self.scores) == HOLES

    @property
    def total(self) -> int:
        return sum(self.scores)


class History(NamedTuple):
    records: list[Record]  # the last played first
    unreadable: int

    @property
    def streak(self) -> int:
        """Daily rounds in a row. A day counts once one of its holes is on the scorecard."""
        days = {record.code.day for record in self.records if record.scores}
        return streak(set(filter(None, days)), datetime.now(UTC))


class Statistics(NamedTuple):
    rounds: int
    best: int
    average: float
    cleared: float  # as a share of the holes played
    longest_run: int

    @classmethod
    def of(cls, records: Sequence[Record]) -> "Statistics":
        totals = [record.total for record in records]
        cleared = fmean(score <= 0 for record in records for score in record.scores)
        longest = max(record.longest_run for record in records)
        return cls(len(records), min(totals), fmean(totals), cleared, longest)


_ALL = (
    select(games)
    .where(games.c.player_id == PLAYER_OF_DEVICE)
    .order_by(games.c.played_at.desc(), games.c.id.desc())
)


def history(device: str) -> History:
    rows = fetch(_ALL, device=device)
    records = list(readable(_record, rows))
    return History(records, len(rows) - len(records))


def stored_games(device: str) -> list[dict[str, Any]]:
    """The player's rows as they are stored, readable or not."""
    return [
        {column: value for column, value in row._asdict().items() if column != "player_id"}
        for row in fetch(_ALL, device=device)
    ]


def _record(row: AnyRow) -> Record:
    with decoding(row.id):
        check_types(row)
        return Record(
            RoundCode.parse(row.code),
            row.attempt,
            read_numbers(row.scores),
            max(map(longest_run, row.moves.split(BETWEEN_HOLES))),
            _time(row.played_at),
        )


def _time(ms: int) -> datetime:
    try:
        return datetime.fromtimestamp(ms / 1000, UTC)
    except (OverflowError, ValueError):
        raise Damage(f"{ms} is no time") from None
