"""The names of all that a player can hold."""

from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from app.core.engine.code import RoundCode
from app.core.engine.rules import Rules

WON = 1  # the level of a prize that has only one
FINISHED, GOLD = 1, 2  # the levels of a course


class Sort(StrEnum):
    """The values are stored. docs/stored-format.md says what each sort's name and level hold."""

    MEDAL = "medal"
    NINE_HOLE_MEDAL = "nine-hole-medal"  # these are kept, although no more are given
    DAY = "day"  # of a streak, whose length up to that day is the level
    MONTH = "month"
    STAR = "star"
    COURSE = "course"
    REGION = "region"
    CARD_BACK = "card-back"
    TABLE = "table"
    FEAT = "feat"
    RECORD = "record"
    BEST_ROUND = "best-round"  # the level is how far it was under par


class Prize(NamedTuple):
    sort: Sort
    name: str

    @classmethod
    def medal(cls, day: date) -> "Prize":
        return cls(Sort.MEDAL, str(day))

    @classmethod
    def nine_hole_medal(cls, day: date) -> "Prize":
        return cls(Sort.NINE_HOLE_MEDAL, str(day))

    @classmethod
    def streak_day(cls, day: date) -> "Prize":
        return cls(Sort.DAY, str(day))

    @classmethod
    def month(cls, day: date) -> "Prize":
        return cls(Sort.MONTH, str(day.replace(day=1)))

    @classmethod
    def star(cls, code: RoundCode, hole: int) -> "Prize":
        """A lone hole wins the same star as that hole of its course."""
        return cls(Sort.STAR, f"{code.whole}:{code.number_in_whole(hole)}")

    @classmethod
    def stars(cls, code: RoundCode) -> list["Prize"]:
        return [cls.star(code, hole) for hole in range(1, code.holes + 1)]

    @classmethod
    def course(cls, code: RoundCode) -> "Prize":
        return cls(Sort.COURSE, str(code))

    @classmethod
    def region(cls, number: int) -> "Prize":
        return cls(Sort.REGION, str(number))

    @classmethod
    def best_round(cls, holes: int, rules: Rules) -> "Prize":
        return cls(Sort.BEST_ROUND, f"{rules} {holes}")

    @property
    def key(self) -> str:
        return f"{self.sort}-{self.name}"

    @property
    def day(self) -> date | None:
        """The day that it is named after, if it is."""
        with suppress(ValueError):
            return date.fromisoformat(self.name)
        return None


Levels = dict[Prize, int]  # what a player holds, or some of it

# A record's level is the most that its player has reached.
HOLES = Prize(Sort.RECORD, "holes")  # cleared without a hint, in any way of playing
RUN = Prize(Sort.RECORD, "run")
SPARE = Prize(Sort.RECORD, "spare")  # cards in the stock at a clear
CLEARS = Prize(Sort.RECORD, "clears")  # in one round
CLASSIC_CLEARS = Prize(Sort.RECORD, "classic-clears")  # in one round
WINS = Prize(Sort.RECORD, "wins")  # of quick deals in a row
STREAK = Prize(Sort.RECORD, "streak")
BEST_MEDAL = Prize(Sort.RECORD, "medal")
TOUR_COURSES = Prize(Sort.RECORD, "courses")  # finished
TOUR_STARS = Prize(Sort.RECORD, "stars")


def better_of(*holdings: Levels) -> Levels:
    """Each prize at the highest level that any of these has."""
    best: Levels = {}
    for levels in holdings:
        for prize, level in levels.items():
            best[prize] = max(level, best.get(prize, level))
    return best
