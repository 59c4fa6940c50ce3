"""What a player's finished first attempts add up to. The database does the adding, in an index."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import Select, func, literal, union_all

from app.core.engine.kinds import LENGTHS
from app.core.engine.round import HOLES
from app.core.engine.rules import Rules
from app.database import db
from app.models import queries, records
from app.models.games import SavedGame
from app.models.records import category_of

CHARTED = 100  # the latest rounds; more would run together

_CATEGORIES = {
    category_of(rules, holes): (rules, holes) for rules, holes in product(Rules, LENGTHS)
}


class Chart(NamedTuple):
    """Coordinates are percentages, from the left and from the top. Lower scores are drawn lower."""

    values: Sequence[int]
    low: int
    high: int

    @classmethod
    def of(cls, values: Sequence[int], *also_showing: int) -> "Chart":
        return cls(values, min((*values, *also_showing)), max((*values, *also_showing)))

    def x(self, index: int) -> float:
        return round(100 * index / (len(self.values) - 1), 1) if len(self.values) > 1 else 50

    def y(self, value: int) -> float:
        span = self.high - self.low
        return round(100 * (self.high - value) / span, 1) if span else 50

    @property
    def points(self) -> str:
        return " ".join(f"{self.x(index)},{self.y(v)}" for index, v in enumerate(self.values))


class Statistics(NamedTuple):
    """The figures of a set of rounds that can be compared with each other, all against par."""

    rules: Rules
    holes: int
    is_aided: bool
    chart: Chart
    rounds: int
    best: int
    average: float
    holes_at_par: int
    holes_cleared: int
    longest_run: int

    @property
    def key(self) -> str:
        length = "" if self.holes == HOLES else f"-{self.holes}"
        return f"{self.rules}{length}{'-aided' if self.is_aided else ''}"


def by_category(device: str) -> list[Statistics]:
    """The category that was played last comes first."""
    counting = records.in_statistics(queries.games_of(device))
    figures = counting.with_only_columns(
        SavedGame.category,
        SavedGame.is_aided,
        func.count(),
        func.min(SavedGame.to_par),
        func.sum(SavedGame.to_par) * 1.0 / func.count(),
        func.sum(SavedGame.holes_at_par),
        func.sum(SavedGame.holes_cleared),
        func.max(SavedGame.longest_run),
    )
    groups = figures.group_by(SavedGame.category, SavedGame.is_aided)
    groups = groups.order_by(func.max(SavedGame.finished_at).desc())
    rows = [
        ((category, is_aided), rest)
        for category, is_aided, *rest in map(tuple[Any, ...], db.session.execute(groups).all())
        if category in _CATEGORIES and is_aided in (False, True)
    ]
    latest = _latest_scores(counting, [group for group, _rest in rows])
    return [
        Statistics(*_CATEGORIES[category], is_aided, Chart.of(scores, 0), *rest)
        for ((category, is_aided), rest), scores in zip(rows, latest, strict=True)
    ]


def _latest_scores(games: Select[SavedGame], groups: list[tuple[str, bool]]) -> list[list[int]]:
    """For each group, the scores against par that its chart shows, the oldest first."""
    each_group = [
        games.filter_by(category=category, is_aided=is_aided)
        .with_only_columns(literal(index), SavedGame.finished_at, SavedGame.to_par)
        .order_by(SavedGame.finished_at.desc())
        .limit(CHARTED)
        .subquery()
        .select()
        for index, (category, is_aided) in enumerate(groups)
    ]
    scores: list[list[int]] = [[] for _ in groups]
    rows = db.session.execute(union_all(*each_group).order_by("finished_at")) if groups else ()
    for index, _finished_at, to_par in rows:
        scores[index].append(to_par)
    return scores
