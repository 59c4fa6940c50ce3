"""The daily round by the player's own calendar."""

from calendar import Calendar
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from math import ceil

from app.engine.calendar import DAY, best_streak, streak
from app.engine.code import RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY
from app.store import games, history
from app.web.display import links
from app.web.plumbing.language import region_locale


@dataclass(frozen=True, kw_only=True)
class Day:
    date: date
    state: str  # "played", "begun", "missed" or ""
    url: str  # empty for a day to come
    is_today: bool


@dataclass(frozen=True, kw_only=True)
class Month:
    first: date
    weeks: tuple[tuple[Day | None, ...], ...]
    earlier: str  # the months beside it, as YYYY-MM, if there is anything to play in them
    later: str
    streak: int
    best_streak: int
    is_today_played: bool

    @property
    def states(self) -> set[str]:
        return {day.state for week in self.weeks for day in week if day}


def month_view(device: str, first: date, now: datetime) -> Month:
    today, streak_days = now.date(), history.streak_days(device)
    days = {today, *(first + n * DAY for n in range(31))}
    dailies = history.first_attempts(device, _codes(days))
    # Where both of a day's rounds were begun, the one that got further stands for the day.
    by_day = {record.code.day: record for record in sorted(dailies, key=lambda r: r.is_finished)}
    first_day = min(streak_days, default=today)

    def day(date: date) -> Day:
        if record := by_day.get(date):
            state, code = "played" if record.is_finished else "begun", record.code
        else:
            state = "missed" if first_day < date < today else ""
            code = RoundCode.of_day(date, SHORT_DAILY)
        url = links.daily_url(code) if record or date <= today else ""
        return Day(date=date, state=state, url=url, is_today=date == today)

    weeks = Calendar(region_locale().first_week_day).monthdatescalendar(first.year, first.month)
    following = (first + 31 * DAY).replace(day=1)
    return Month(
        first=first,
        weeks=tuple(
            tuple(day(each) if each.month == first.month else None for each in week)
            for week in weeks
        ),
        earlier=f"{first - DAY:%Y-%m}",
        later=f"{following:%Y-%m}" if following <= today else "",
        streak=streak(streak_days, now),
        best_streak=best_streak(streak_days),
        is_today_played=day(today).state == "played",
    )


def _codes(days: Iterable[date]) -> list[RoundCode]:
    return [RoundCode.of_day(day, kind) for day in days for kind in (DAILY, SHORT_DAILY)]


@dataclass(frozen=True, kw_only=True)
class DailyEnding:
    streak: int
    opens_in: timedelta | None  # None if today's is open and still to be played
    today_url: str
    long_url: str  # from the short daily, the same day's nine holes

    @classmethod
    def of(cls, code: RoundCode, device: str, now: datetime) -> "DailyEnding":
        day = now.date()
        while games.has_finished(device, [RoundCode.of_day(day, code.kind)]):
            day += DAY
        # Through UTC, as the night may be one in which the clocks change.
        wait = datetime.combine(day, time(), now.tzinfo).astimezone(UTC) - now
        return cls(
            streak=streak(history.streak_days(device), now),
            opens_in=wait if day > now.date() else None,
            today_url=links.today_url(code.kind),
            long_url="" if code.kind == DAILY else links.daily_url(RoundCode.of(DAILY, code.seed)),
        )

    @property
    def hours_and_minutes(self) -> tuple[int, int]:
        return divmod(ceil((self.opens_in or timedelta()) / timedelta(minutes=1)), 60)
