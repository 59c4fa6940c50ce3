"""The daily round by the player's own calendar."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from math import ceil

from flask import url_for

from app.engine.calendar import DAY, best_streak, has_begun, streak
from app.engine.code import RoundCode
from app.store.history import History
from app.web.plumbing.language import language, locale


@dataclass(frozen=True, kw_only=True)
class Day:
    date: date
    state: str  # "played", "begun", "missed", "open" (it is today) or "" (it is to come)
    url: str
    is_today: bool


@dataclass(frozen=True, kw_only=True)
class Month:
    first: date
    weeks: tuple[tuple[Day | None, ...], ...]
    earlier: str  # the months beside it, as YYYY-MM, if there is anything to play in them
    later: str
    streak: int
    best_streak: int


def month_view(history: History, first: date, now: datetime) -> Month:
    today = now.date()
    states = {
        r.code.day: "played" if r.is_finished else "begun"
        for r in history.records
        if r.attempt == 1
    }

    def day(date: date) -> Day:
        unplayed = "missed" if date < today else "open" if date == today else ""
        state = states.get(date, unplayed)
        url = (
            url_for("table.daily", code=RoundCode.of_day(date))
            if state and has_begun(date, now)
            else ""
        )
        return Day(date=date, state=state, url=url, is_today=date == today)

    weeks = Calendar(locale(language()).first_week_day).monthdatescalendar(first.year, first.month)
    following = (first + 31 * DAY).replace(day=1)
    return Month(
        first=first,
        weeks=tuple(
            tuple(day(each) if each.month == first.month else None for each in week)
            for week in weeks
        ),
        earlier=f"{first - DAY:%Y-%m}",
        later=f"{following:%Y-%m}" if following <= today else "",
        streak=streak(history.streak_days, now),
        best_streak=best_streak(history.streak_days),
    )


@dataclass(frozen=True, kw_only=True)
class NextDaily:
    """What the end of a daily round says."""

    streak: int
    opens_in: timedelta | None  # None if today's is open and still to be played

    @classmethod
    def after(cls, history: History, now: datetime) -> "NextDaily":
        finished = {record.code.day for record in history.records if record.is_finished}
        day = now.date()
        while day in finished:
            day += DAY
        # Through UTC, as the night may be one in which the clocks change.
        wait = datetime.combine(day, time(), now.tzinfo).astimezone(UTC) - now
        return cls(
            streak=streak(history.streak_days, now), opens_in=wait if day > now.date() else None
        )

    @property
    def hours_and_minutes(self) -> tuple[int, int]:
        return divmod(ceil((self.opens_in or timedelta()) / timedelta(minutes=1)), 60)
