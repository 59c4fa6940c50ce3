"""Where a series of scores falls on a small chart. templates/history/chart.html draws it."""

from collections.abc import Sequence
from typing import NamedTuple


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
