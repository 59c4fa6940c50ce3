"""A player's days in a row. Each day that counts is stored with the streak's length up to it."""

from datetime import date
from itertools import takewhile
from typing import NamedTuple

from app.core.calendar import DAY
from app.core.prizes.prize import Levels, Prize


class Streak(NamedTuple):
    days: int  # that reach today or yesterday
    to_save: int  # the days that reached the day before yesterday, if yesterday was missed

    @classmethod
    def of(cls, held: Levels, today: date) -> "Streak":
        near = [Prize.streak_day(today + ahead * DAY) for ahead in range(-2, 3)]
        before_yesterday, yesterday, *from_today = (held.get(each, 0) for each in near)
        # A day can be played as soon as it has begun anywhere, so a streak can run on past today.
        days = max((yesterday, *takewhile(bool, from_today)))
        return cls(days, to_save=0 if yesterday else before_yesterday)
