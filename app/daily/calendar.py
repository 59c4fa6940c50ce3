"""A player's dailies: their medals, and a month of them."""

from calendar import Calendar
from datetime import UTC, date, datetime, time, timedelta
from math import ceil

from sqlalchemy import func

from app.core.calendar import DAY, days_of_month
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.core.prizes.adding_up import TROPHY_DAYS, medals_of
from app.core.prizes.medals import Medal
from app.core.prizes.prize import Prize
from app.database import db
from app.models import prizes, queries
from app.models.games import SavedGame
from app.models.players import player_of
from app.web.language import region_locale


class Dailies:
    def __init__(self, device: str, now: datetime) -> None:
        self.device, self.now, self.today = device, now, now.date()

    @property
    def earliest(self) -> date:
        """The earliest day of which the player has closed a hole, or else today."""
        is_a_date = SavedGame.streak_day.between(1, self.today.toordinal())
        mine = queries.games_of(self.device).where(is_a_date)
        ordinal = db.session.scalar(mine.with_only_columns(func.min(SavedGame.streak_day)))
        return date.fromordinal(int(ordinal)) if ordinal else self.today

    def medals(self, wanted: list[Prize]) -> dict[date, Medal]:
        """For each day, the best of those medals that the player holds."""
        held = prizes.held(player_of(self.device), wanted)
        days = ((level, prize.day) for prize, level in held.items() if level in list(Medal))
        return {day: Medal(level) for level, day in sorted(days) if day}

    def last_days(self, count: int) -> dict[date, Medal | None]:
        days = [self.today - ago * DAY for ago in reversed(range(count))]
        return dict.fromkeys(days) | self.medals(list(map(Prize.medal, days)))

    def days_to_trophy(self, month: date) -> int:
        if prizes.held(player_of(self.device), [Prize.month(month)]):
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
        day = self.today
        while self.has_finished(day, kind):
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
        self.medals = dailies.medals(medals_of(self.days))
        self.days_to_trophy = dailies.days_to_trophy(first)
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
