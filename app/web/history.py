"""Your rounds: those to resume, those to look back on, and what they add up to."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from flask import Blueprint, render_template, request

from app.engine.round import PAR
from app.engine.rules import Rules
from app.store import players
from app.store.history import Record, Statistics, history
from app.web import fields, visitor
from app.web.charts import Chart

blueprint = Blueprint("history", __name__)

PAGE_SIZE = 10
CHARTED = 100  # the latest rounds; more would run together


class Page(NamedTuple):
    records: Sequence[Record]
    number: int
    last: int


@blueprint.get("/rounds")
def show() -> str:
    mine = history(visitor.device())
    finished = [record for record in mine.records if record.is_finished]
    return render_template(
        "history.html",
        history=mine,
        player=players.find(visitor.device()),
        unfinished=_page([record for record in mine.records if not record.is_finished], "open"),
        finished=_page(finished, "page"),
        statistics=_statistics(finished),
    )


def _page(records: Sequence[Record], field: str) -> Page:
    last = ceil(len(records) / PAGE_SIZE)
    number = max(1, min(last, fields.number(request.args, field, 1)))
    return Page(records[(number - 1) * PAGE_SIZE :][:PAGE_SIZE], number, last)


def _statistics(finished: Sequence[Record]) -> dict[Rules, tuple[Statistics, Chart]]:
    found = {}
    for rules in Rules:
        if counting := [r for r in finished if r.code.rules is rules and r.attempt == 1]:
            totals = [record.total for record in reversed(counting[:CHARTED])]
            found[rules] = Statistics.of(counting), Chart.of(totals, PAR)
    return found
