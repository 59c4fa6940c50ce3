"""A player's days in a row. Each day that counts is stored with the streak's length up to it."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from app.core.calendar import DAY
from app.core.prizes.prize import Levels, Prize

EARLY_DAYS = 2  # a day can be played as soon as it has begun anywhere


class Streak(NamedTuple):
    days: int  # that reach today or yesterday
    to_save: int  # the days that reached the day before yesterday, if yesterday was missed

    @classmethod
    def of(cls, held: Levels, today: date) -> "Streak":
        near = [Prize.streak_day(today + ahead * DAY) for ahead in range(-2, EARLY_DAYS + 1)]
        before_yesterday, yesterday, *from_today = (held.get(each, 0) for each in near)
        # A streak can run on past today, into days that were played early.
        days = max((yesterday, *takewhile(bool, from_today)))
        return cls(days, to_save=0 if yesterday else before_yesterday)
