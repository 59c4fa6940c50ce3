"""A player's dailies: their medals, and a month of them."""

from calendar import Calendar
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from math import ceil

from sqlalchemy import func

from app.core.calendar import DAY, days_of_month
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.core.prizes.adding_up import TROPHY_DAYS, medals_of
from app.core.prizes.medals import Medal
from app.core.prizes.prize import Levels, Prize, Sort
from app.daily.streak import EARLY_DAYS, Streak
from app.database import db
from app.models import prizes, queries
from app.models.games import SavedGame
from app.models.players import player_of
from app.web.language import region_locale

NEAR = 32 * DAY  # which takes in the month of any day
_SORTS = Sort.MEDAL, Sort.NINE_HOLE_MEDAL, Sort.DAY, Sort.MONTH
_MEDALS = set(Medal)


class Dailies:
    """It knows only the days near today and near `around`, and finds no prize for any other."""

    def __init__(self, device: str, now: datetime, around: date | None = None) -> None:
        self.device, self.now, self.today = device, now, now.date()
        self.around = min(around or self.today, self.today)

    @cached_property
    def held(self) -> Levels:
        spans = [
            (max(day, date.min + NEAR) - NEAR, day + NEAR) for day in (self.around, self.today)
        ]
        return prizes.held_for_days(player_of(self.device), _SORTS, spans)

    @property
    def streak(self) -> Streak:
        return Streak.of(self.held, self.today)

    def streak_on(self, day: date) -> int:
        """The days in a row up to that one, or 0 if it does not count."""
        return self.held.get(Prize.streak_day(day), 0)

    @property
    def earliest(self) -> date:
        """The earliest day of which the player has closed a hole, or else today."""
        is_a_date = SavedGame.streak_day.between(1, self.today.toordinal())
        mine = queries.games_of(self.device).where(is_a_date)
        ordinal = db.session.scalar(mine.with_only_columns(func.min(SavedGame.streak_day)))
        return date.fromordinal(int(ordinal)) if ordinal else self.today

    def medals(self, wanted: list[Prize]) -> dict[date, Medal]:
        """For each day, the best of those medals that the player holds."""
        days = (
            (self.held[prize], prize.day) for prize in wanted if self.held.get(prize) in _MEDALS
        )
        return {day: Medal(level) for level, day in sorted(days) if day}

    def last_days(self, count: int) -> dict[date, Medal | None]:
        days = [self.today - ago * DAY for ago in reversed(range(count))]
        return dict.fromkeys(days) | self.medals(list(map(Prize.medal, days)))

    def days_to_trophy(self, month: date) -> int:
        if Prize.month(month) in self.held:
            return 0
        return max(1, TROPHY_DAYS - len(self.medals(medals_of(days_of_month(month)))))

    def next_missed(self, day: date) -> date | None:
        """The first day after that one with no medal, or else the latest before it in its month."""
        later = [day + ahead * DAY for ahead in range(1, min(32, (self.today - day).days + 1))]
        earlier = [each for each in reversed(days_of_month(day)) if each < day]
        won = self.medals(medals_of(later + earlier))
        return next((each for each in later + earlier if each not in won), None)

    def has_finished(self, day: date, kind: Kind) -> bool:
        return queries.has_finished(self.device, RoundCode.of_day(day, kind))

    def minutes_until_next(self, kind: Kind) -> int:
        """The minutes until the next round of that kind opens, or 0 if today's is unfinished."""
        days = [self.today + ahead * DAY for ahead in range(EARLY_DAYS + 1)]
        finished = queries.finished_among(self.device, [RoundCode.of_day(d, kind) for d in days])
        day = self.today
        while RoundCode.of_day(day, kind) in finished:
            day += DAY
        # The difference is taken in UTC, as the night may be one in which the clocks change.
        wait = datetime.combine(day, time(), self.now.tzinfo).astimezone(UTC) - self.now
        return max(0, ceil(wait / timedelta(minutes=1)))


class Month:
    def __init__(self, dailies: Dailies, wanted: date, *, has_played: bool) -> None:
        today = self.today = dailies.today
        earliest = min(dailies.earliest, today - 365 * DAY).replace(day=1)
        first = self.first = min(max(wanted, earliest), today).replace(day=1)
        following = (first + 31 * DAY).replace(day=1)
        # A crawler would deal every day that it found, so only a player is led to earlier months.
        self.earlier = f"{first - DAY:%Y-%m}" if first > earliest and has_played else ""
        self.later = f"{following:%Y-%m}" if following <= today else ""
        self.days = days_of_month(first)
        self.weeks = Calendar(region_locale().first_week_day).monthdatescalendar(
            first.year, first.month
        )
        near = Dailies(dailies.device, dailies.now, around=first)
        self.medals, self.days_to_trophy = (
            near.medals(medals_of(self.days)),
            near.days_to_trophy(first),
        )
        self.begun = {s.code for s in queries.first_attempts(dailies.device, codes_of(*self.days))}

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
