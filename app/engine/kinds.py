"""The kinds of round: its rules, how its deals are chosen, and its length."""

from enum import StrEnum
from typing import NamedTuple

from app.engine.rules import Rules

LENGTHS = (1, 3, 9)  # in holes


class Deals(StrEnum):
    ANY = "any"
    GENTLE = "gentle"  # a steady player who cannot see the stock clears them
    WINNABLE = "winnable"  # someone who knew the stock could clear them


class Kind(NamedTuple):
    rules: Rules = Rules.STANDARD
    deals: Deals = Deals.ANY
    holes: int = 9
    daily: bool = False

    @property
    def deals_by_hole(self) -> tuple[Deals, ...]:
        if self == SHORT_DAILY:
            return Deals.GENTLE, Deals.ANY, Deals.WINNABLE
        return (self.deals,) * self.holes


DAILY, SHORT_DAILY = Kind(daily=True), Kind(holes=3, daily=True)
