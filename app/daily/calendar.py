"""A player's dailies: their streak, their medals, and a month of them."""

from calendar import Calendar
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from math import ceil

from app.core.calendar import DAY
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.daily.days import best_streak, streak
from app.daily.medals import TROPHY_DAYS, Medal, best_by_day
from app.database import db
from app.models import queries
from app.models.games import SavedGame
from app.web.language import region_locale


class Dailies:
    def __init__(self, device: str, now: datetime) -> None:
        self.device, self.now, self.today = device, now, now.date()

    @cached_property
    def days(self) -> set[date]:
        """A day counts once one of its holes is closed."""
        query = queries.games_of(self.device).with_only_columns(SavedGame.streak_day).distinct()
        is_a_date = SavedGame.streak_day.between(1, date.max.toordinal())
        return {
            date.fromordinal(int(day or 0)) for day in db.session.scalars(query.where(is_a_date))
        }

    @cached_property
    def streak(self) -> int:
        return streak(self.days, self.now)

    @property
    def best_streak(self) -> int:
        return best_streak(self.days)

    def medals(self, *days: date) -> dict[date, Medal]:
        return best_by_day(queries.first_attempts(self.device, codes_of(*days)))

    def has_finished(self, day: date, kind: Kind) -> bool:
        return queries.has_finished(self.device, RoundCode.of_day(day, kind))

    def minutes_until_next(self, kind: Kind) -> int:
        """The minutes until the next round of that kind opens, or 0 if today's is unfinished."""
        day = self.today
        while self.has_finished(day, kind):
            day += DAY
        # The difference is taken in UTC, as the night may be one in which the clocks change.
        wait = datetime.combine(day, time(), self.now.tzinfo).astimezone(UTC) - self.now
        return max(0, ceil(wait / timedelta(minutes=1)))


class Month:
    def __init__(self, dailies: Dailies, wanted: date, *, has_played: bool) -> None:
        today = self.today = dailies.today
        earliest = min(dailies.days | {today - 365 * DAY}).replace(day=1)
        first = self.first = min(max(wanted, earliest), today).replace(day=1)
        following = (first + 31 * DAY).replace(day=1)
        # A crawler would deal every day that it found, so only a player is led to earlier months.
        self.earlier = f"{first - DAY:%Y-%m}" if first > earliest and has_played else ""
        self.later = f"{following:%Y-%m}" if following <= today else ""
        self.days = [first + n * DAY for n in range((following - first).days)]
        self.weeks = Calendar(region_locale().first_week_day).monthdatescalendar(
            first.year, first.month
        )
        self.medals = dailies.medals(*self.days)
        self.begun = {s.code for s in queries.first_attempts(dailies.device, codes_of(*self.days))}

    @property
    def days_to_trophy(self) -> int:
        return max(0, TROPHY_DAYS - len(self.medals))

    def is_begun(self, day: date) -> bool:
        return not self.begun.isdisjoint(codes_of(day))

    def code(self, day: date, kind: Kind) -> RoundCode | None:
        """The round that a day leads to: its nine holes if only those are begun, or none yet."""
        daily, long_daily = codes_of(day)
        if long_daily in self.begun and daily not in self.begun:
            return long_daily
        return RoundCode.of_day(day, kind) if day <= self.today or self.is_begun(day) else None


def codes_of(*days: date) -> list[RoundCode]:
    return [RoundCode.of_day(day, kind) for day in days for kind in (DAILY, LONG_DAILY)]
