"""Your rounds."""

from collections.abc import Callable, Sequence
from datetime import datetime
from itertools import product
from math import ceil
from typing import Any, NamedTuple

from flask import url_for

from app.engine.rules import Rules
from app.play.study import HANDICAP_ROUNDS, handicap
from app.store.history import Record, Statistics
from app.store.leaderboard import Place
from app.web.display import labels, links
from app.web.display.charts import Chart
from app.web.display.daily import Month
from app.web.display.forms import CodeForm, NameForm

PAGE_SIZE = 10
CHARTED = 100  # the latest rounds; more would run together


class Listed(NamedTuple):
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
            links.round_url(record.code, record.attempt),
            labels.round_title(record.code),
            labels.round_kind(record.code),
            record.attempt > 1,
            record.is_aided,
            record.played_at,
            record.total if record.is_finished else None,
            record.to_par,
            len(record.scores) + 1,
            place,
        )


class Listing(NamedTuple):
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
        return cls(tuple(Listed.of(record, place(record)) for record in shown), number, last)


class RuleSet(NamedTuple):
    rules: Rules
    is_aided: bool
    figures: Statistics
    chart: Chart


def by_rule_set(finished: Sequence[Record]) -> tuple[RuleSet, ...]:
    firsts, found = [record for record in finished if record.attempt == 1], []
    for is_aided, rules in product((False, True), Rules):
        if counting := [r for r in firsts if (r.is_aided, r.code.rules) == (is_aided, rules)]:
            chart = Chart.of([record.to_par for record in reversed(counting[:CHARTED])], 0)
            found.append(RuleSet(rules, is_aided, Statistics.of(counting), chart))
    return tuple(found)


class Handicap(NamedTuple):
    strokes: float
    rounds: int

    @classmethod
    def of(cls, finished: Sequence[Record]) -> "Handicap | None":
        fair = [record for record in finished if record.attempt == 1 and not record.is_aided]
        losses = [record.lost for record in fair if record.lost is not None]
        return cls(handicap(losses), min(len(losses), HANDICAP_ROUNDS)) if losses else None


class HistoryPage(NamedTuple):
    month: Month
    handicap: Handicap | None
    unreadable: int
    unfinished: Listing
    finished: Listing
    rule_sets: tuple[RuleSet, ...]
    name_form: NameForm
    code_form: CodeForm = CodeForm()

    def url(self, **changed: Any) -> str:
        """This page with one of its lists turned, and the others left where they are."""
        here: dict[str, Any] = {"open": self.unfinished.number, "page": self.finished.number}
        here["month"] = f"{self.month.first:%Y-%m}"
        return url_for("history.show", **here | changed)
