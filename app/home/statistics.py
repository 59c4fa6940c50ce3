"""What a player's finished first attempts add up to. The database does the adding, in an index."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

from sqlalchemy import func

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
    found = []
    for category, is_aided, *row in map(tuple[Any, ...], db.session.execute(groups).all()):
        if category in _CATEGORIES and is_aided in (False, True):
            alike = counting.filter_by(category=category, is_aided=is_aided).limit(CHARTED)
            latest = alike.with_only_columns(SavedGame.to_par).order_by(
                SavedGame.finished_at.desc()
            )
            chart = Chart.of([each or 0 for each in db.session.scalars(latest)][::-1], 0)
            found.append(Statistics(*_CATEGORIES[category], is_aided, chart, *row))
    return found
