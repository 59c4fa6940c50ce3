"""Your rounds."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil

from app.engine.round import HOLES
from app.engine.rules import Rules
from app.play.study import Handicap
from app.store.clubs.of_player import RoundInClub
from app.store.history import Record, Statistics
from app.store.leaderboard import Place
from app.web.display import links, sentences
from app.web.display.charts import Chart
from app.web.display.sharing import round_title

PAGE_SIZE = 5
CHARTED = 100  # the latest rounds; more would run together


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
            result=sentences.against_par(record.to_par) if record.is_finished else "",
            hole=len(record.scores) + 1,
            place=None if in_club else place,
        )


@dataclass(frozen=True, kw_only=True)
class Listing:
    """One page of a list of rounds."""

    rounds: tuple[Listed, ...]
    number: int
    last: int

    @classmethod
    def of(
        cls,
        records: Sequence[Record],
        wanted: int,
        listed: Callable[[Sequence[Record]], list[Listed]],
    ) -> "Listing":
        last = ceil(len(records) / PAGE_SIZE)
        number = max(1, min(last, wanted))
        shown = records[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        return cls(rounds=tuple(listed(shown)), number=number, last=last)


@dataclass(frozen=True, kw_only=True)
class Group:
    """Rounds that can be compared with each other."""

    rules: Rules
    holes: int
    is_aided: bool
    figures: Statistics
    chart: Chart

    @property
    def key(self) -> str:
        length = "" if self.holes == HOLES else f"-{self.holes}"
        return f"{self.rules}{length}{'-aided' if self.is_aided else ''}"


def groups(finished: Sequence[Record]) -> list[Group]:
    """The one that was played last comes first."""
    alike = defaultdict[tuple[Rules, int, bool], list[Record]](list)
    for record in finished:
        if record.attempt == 1:
            alike[record.code.rules, record.code.holes, record.is_aided].append(record)
    return [
        Group(
            rules=rules,
            holes=holes,
            is_aided=is_aided,
            figures=Statistics.of(records),
            chart=Chart.of([record.to_par for record in reversed(records[:CHARTED])], 0),
        )
        for (rules, holes, is_aided), records in alike.items()
    ]


@dataclass(frozen=True, kw_only=True)
class HandicapView:
    figures: Handicap
    waiting_url: str  # the summary of a round that it lacks, which analyses itself

    @classmethod
    def of(cls, counting: Sequence[Record]) -> "HandicapView | None":
        figures = Handicap.of([(each.code.holes, each.lost) for each in counting])
        waiting = [links.round_url(counting[place].code) for place in figures.waiting[:1]]
        return cls(figures=figures, waiting_url="".join(waiting)) if counting else None
