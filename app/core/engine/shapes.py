"""The shapes that a hole's cards are laid out in, and which of them each week has.

A week's link depends on the order, the heights and the stocks here, so none of them may change.
"""

from hashlib import sha256
from typing import NamedTuple

from app.core.engine.kinds import WEEKLY


class Shape(NamedTuple):
    name: str
    heights: tuple[int, ...]  # of the columns
    drops: tuple[int, ...]  # how many cards further down each column begins, which is only for show
    stock: int

    @classmethod
    def of(cls, name: str, heights: str, drops: str, stock: int) -> "Shape":
        return cls(name, tuple(map(int, heights)), tuple(map(int, drops)), stock)


FULL = Shape.of("full", "5555555", "0000000", stock=16)  # which takes the whole deck

# Fewer cards make a hole easier, so the smaller shapes have shorter stocks.
SHAPES = (
    Shape.of("hill", "2345432", "3210123", stock=14),
    Shape.of("valley", "5432345", "0123210", stock=16),
    Shape.of("steps", "2233445", "3322110", stock=14),
    Shape.of("islands", "4405044", "1100011", stock=15),
    Shape.of("diamond", "1355531", "2100012", stock=15),
    Shape.of("bridge", "5422245", "0000000", stock=15),
    Shape.of("castle", "5353535", "0202020", stock=16),
    Shape.of("peaks", "3532353", "2023202", stock=15),
    Shape.of("wave", "3333333", "1001221", stock=13),
    Shape.of("heart", "2344432", "0001000", stock=14),
    Shape.of("arrow", "3333531", "1111012", stock=13),
    Shape.of("bow", "5531355", "0012100", stock=16),
    Shape.of("flag", "5333333", "0000000", stock=14),
    Shape.of("icicles", "5243425", "0000000", stock=16),
    Shape.of("canyon", "5430345", "0120210", stock=16),
)


def shape_in_week(week: int, number: int) -> Shape:
    """Five weeks use each shape once, in an order of their own, so a week's three holes differ."""
    cycle, place = divmod(week * WEEKLY.holes + number - 1, len(SHAPES))
    order = sorted(SHAPES, key=lambda shape: sha256(f"{cycle}:{shape.name}".encode()).digest())
    return order[place]
