"""Your rounds."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import NamedTuple

from app.engine.round import PAR
from app.engine.rules import Rules
from app.store.history import Record, Statistics
from app.web.display import links, wording
from app.web.display.charts import Chart
from app.web.display.forms import CodeForm, NameForm

PAGE_SIZE = 10
CHARTED = 100  # the latest rounds; more would run together


class Listed(NamedTuple):
    url: str
    title: str
    kind: str
    is_practice: bool
    played_at: datetime
    total: int | None  # once it is finished
    hole: int

    @classmethod
    def of(cls, record: Record) -> "Listed":
        return cls(
            links.round_url(record.code, record.attempt),
            wording.round_title(record.code),
            wording.round_kind(record.code),
            record.attempt > 1,
            record.played_at,
            record.total if record.is_finished else None,
            len(record.scores) + 1,
        )


class Listing(NamedTuple):
    """One page of a list of rounds."""

    rounds: tuple[Listed, ...]
    number: int
    last: int

    @classmethod
    def of(cls, records: Sequence[Record], wanted: int) -> "Listing":
        last = ceil(len(records) / PAGE_SIZE)
        number = max(1, min(last, wanted))
        shown = records[(number - 1) * PAGE_SIZE :][:PAGE_SIZE]
        return cls(tuple(map(Listed.of, shown)), number, last)


class RuleSet(NamedTuple):
    rules: Rules
    figures: Statistics
    chart: Chart
    par: int = PAR


def by_rule_set(finished: Sequence[Record]) -> tuple[RuleSet, ...]:
    found = []
    for rules in Rules:
        if counting := [r for r in finished if r.code.rules is rules and r.attempt == 1]:
            totals = [record.total for record in reversed(counting[:CHARTED])]
            found.append(RuleSet(rules, Statistics.of(counting), Chart.of(totals, PAR)))
    return tuple(found)


class HistoryPage(NamedTuple):
    streak: int
    unreadable: int
    unfinished: Listing
    finished: Listing
    rule_sets: tuple[RuleSet, ...]
    name_form: NameForm
    code_form: CodeForm = CodeForm()
