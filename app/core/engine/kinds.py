"""The kinds of round: its rules, how its deals are chosen, and its length."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from app.core.engine.rules import Rules

LENGTHS = (1, 3, 9)  # in holes


class Deals(StrEnum):
    ANY = "any"
    GENTLE = "gentle"  # a steady player who cannot see the stock clears them
    WINNABLE = "winnable"  # someone who knew the stock could clear them
    RISING = "rising"  # all are chosen, from very easy to fairly easy
    OPENING = "opening"  # the first is chosen, and the rest are any
    TOUR = "tour"  # all are chosen, and the seed is the course's number
    WEEK = "week"  # shaped, each hole harder than the last, and the seed is the week's number


OFFERED_DEALS = (Deals.ANY, Deals.GENTLE, Deals.WINNABLE)  # for a new round


class Kind(NamedTuple):
    rules: Rules = Rules.STANDARD
    deals: Deals = Deals.ANY
    holes: int = 9
    daily: bool = False

    @property
    def is_offered(self) -> bool:
        """Whether a new round can be of this kind, so that somebody picked its deals."""
        return self.deals in OFFERED_DEALS and not self.daily

    @property
    def is_quick(self) -> bool:
        """Whether it is a quick deal, which is one hole that leads straight on to another."""
        return self.holes == 1 and self.is_offered

    @property
    def has_stars(self) -> bool:
        return self.deals in (Deals.TOUR, Deals.WEEK)

    @property
    def is_lone_hole(self) -> bool:
        """Whether it is one hole of a course, played again by itself for its star."""
        return self.holes == 1 and self.has_stars

    @property
    def deals_by_hole(self) -> tuple[Deals, ...]:
        if self == DAILY:
            return Deals.GENTLE, Deals.ANY, Deals.WINNABLE
        if self == CLASSIC_FIRST_ROUND:
            return Deals.OPENING, *(Deals.ANY,) * 8
        return (self.deals,) * self.holes


DAILY = Kind(holes=3, daily=True)
LONG_DAILY = Kind(daily=True)  # the day's nine holes
FIRST_ROUND = Kind(deals=Deals.RISING)  # the first that a browser is given
CLASSIC_FIRST_ROUND = Kind(deals=Deals.OPENING)  # only links and stored games lead to one
TOUR = Kind(deals=Deals.TOUR, holes=3)
WEEKLY = Kind(deals=Deals.WEEK, holes=3)  # the course of the week
TOUR_HOLE, WEEKLY_HOLE = TOUR._replace(holes=1), WEEKLY._replace(holes=1)

STARS = 3  # of a course, one for each hole
COURSES = range(1, 37)  # of the tour
FIRST_MONDAY = date(2024, 12, 30)  # of the first course of the week, which has 1 January 2025
