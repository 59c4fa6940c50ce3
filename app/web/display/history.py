"""Your rounds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import product
from math import ceil

from app.engine.rules import Rules
from app.play.study import HANDICAP_ROUNDS, handicap
from app.store.history import Record, Statistics
from app.store.leaderboard import Place
from app.web.display import labels, links
from app.web.display.charts import Chart

PAGE_SIZE = 10
CHARTED = 100  # the latest rounds; more would run together


@dataclass(frozen=True, kw_only=True)
class Listed:
    url: str
    title: str
    kind: str
    is_practice: bool
    is_aided: bool
    played_at: datetime
    total: int | None  # once it is finished
    to_par: int
    hole: int
    place: Place | None

    @classmethod
    def of(cls, record: Record, place: Place | None) -> "Listed":
        return cls(
            url=links.round_url(record.code, record.attempt),
            title=labels.round_title(record.code),
            kind=labels.round_kind(record.code.kind),
            is_practice=record.attempt > 1,
            is_aided=record.is_aided,
            played_at=record.played_at,
            total=record.total if record.is_finished else None,
            to_par=record.to_par,
            hole=len(record.scores) + 1,
            place=place,
        )


@dataclass(frozen=True, kw_only=True)
class Listing:
    """One page of a list of rounds."""

    rounds: tuple[Listed, ...]
    number: int
    last: int

    @classmethod
    def of(
        cls, records: Sequence[Record], wanted: int, place: Callable[[Record], Place | None]
    ) -> "Listing":
        last = ceil(len(records) / PAGE_SIZE)
        number = max(1, min(last, wanted))
        shown = records[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        return cls(
            rounds=tuple(Listed.of(record, place(record)) for record in shown),
            number=number,
            last=last,
        )


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    rules: Rules
    is_aided: bool
    figures: Statistics
    chart: Chart


def by_rule_set(finished: Sequence[Record]) -> tuple[RuleSet, ...]:
    firsts, found = [record for record in finished if record.attempt == 1], []
    for is_aided, rules in product((False, True), Rules):
        if counting := [r for r in firsts if (r.is_aided, r.code.rules) == (is_aided, rules)]:
            chart = Chart.of([record.to_par for record in reversed(counting[:CHARTED])], 0)
            found.append(
                RuleSet(
                    rules=rules, is_aided=is_aided, figures=Statistics.of(counting), chart=chart
                )
            )
    return tuple(found)


@dataclass(frozen=True, kw_only=True)
class Handicap:
    strokes: float
    rounds: int

    @classmethod
    def of(cls, finished: Sequence[Record]) -> "Handicap | None":
        fair = [record for record in finished if record.attempt == 1 and not record.is_aided]
        losses = [record.lost for record in fair if record.lost is not None]
        return (
            cls(strokes=handicap(losses), rounds=min(len(losses), HANDICAP_ROUNDS))
            if losses
            else None
        )
