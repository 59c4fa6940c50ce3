"""Your rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from app.engine.round import HOLES
from app.play.study import Handicap
from app.store.clubs.of_player import RoundInClub
from app.store.history import Record
from app.store.leaderboard import Place
from app.store.statistics import Statistics
from app.web.display import links, sentences
from app.web.display.charts import Chart
from app.web.display.labels import format_number
from app.web.display.sharing import round_title


@dataclass(frozen=True, kw_only=True)
class Listed:
    url: str
    title: str
    holes: int
    is_practice: bool
    is_aided: bool
    played_at: datetime | None  # a daily's title has its date
    result: str  # once it is finished
    hole: int
    place: Place | None

    @classmethod
    def of(cls, record: Record, place: Place | None, in_club: RoundInClub | None) -> "Listed":
        return cls(
            url=links.round_url(record.code, record.attempt),
            title=round_title(record.code, in_club),
            holes=record.code.holes,
            is_practice=record.attempt > 1,
            is_aided=record.is_aided,
            played_at=None if record.code.daily else record.played_at,
            result=_result(record) if record.is_finished else "",
            hole=len(record.scores) + 1,
            place=None if in_club else place,
        )


def _result(record: Record) -> str:
    return (
        format_number(record.total)
        if record.to_par is None
        else sentences.against_par(record.to_par)
    )


@dataclass(frozen=True, kw_only=True)
class Listing:
    """One page of a list of rounds."""

    rounds: tuple[Listed, ...]
    number: int
    last: int


@dataclass(frozen=True, kw_only=True)
class Group:
    key: str
    figures: Statistics
    chart: Chart

    @classmethod
    def of(cls, figures: Statistics) -> "Group":
        length = "" if figures.holes == HOLES else f"-{figures.holes}"
        key = f"{figures.rules}{length}{'-aided' if figures.is_aided else ''}"
        return cls(key=key, figures=figures, chart=Chart.of(figures.latest, 0))


@dataclass(frozen=True, kw_only=True)
class HandicapView:
    figures: Handicap
    waiting_url: str  # the summary of a round that it lacks, which analyses itself

    @classmethod
    def of(cls, counting: Sequence[Record]) -> "HandicapView | None":
        figures = Handicap.of([(each.code.holes, each.lost) for each in counting])
        waiting = [links.round_url(counting[place].code) for place in figures.waiting[:1]]
        return cls(figures=figures, waiting_url="".join(waiting)) if counting else None
