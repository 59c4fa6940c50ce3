"""When a weekly club's rounds close. Times are in milliseconds, as they are stored."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from app.core.calendar import zone_names

DAY_MS = 24 * 60 * 60 * 1000
WEEK_MS = 7 * DAY_MS
MAX_SEASON_LENGTH = 52  # in rounds
RECENT = 8  # closed rounds: those that a club's page shows, and that head starts go by


class Numbering(NamedTuple):
    """Where a round stands among a club's rounds."""

    number: int  # since the club began
    season: int
    week: int  # in the season

    def later(self, steps: int, season_length: int) -> "Numbering":
        """A season of length 0 never ends. One that is already too long ends with this week."""
        past_the_end = steps - max(0, season_length - self.week)
        if not season_length or past_the_end <= 0:
            return Numbering(self.number + steps, self.season, self.week + steps)
        seasons, weeks = divmod(past_the_end - 1, season_length)
        return Numbering(self.number + steps, self.season + seasons + 1, weeks + 1)


class Schedule(NamedTuple):
    """A local time and a zone, not an interval, so that it stays put when the clocks change."""

    weekday: int  # Monday is 0
    minute: int  # of the day
    zone: str

    def __str__(self) -> str:
        return f"{self.weekday} {time(*divmod(self.minute, 60)):%H:%M} {self.zone}"

    def due(self, first: int, now: int, left_in_season: int) -> list[int]:
        """The rounds that have opened since that deadline, each as so many weeks after it.

        After a long silence, just the rest of its season and the recent ones.
        """
        count = self.deadlines_passed(first, now)
        rest = range(1, min(count, left_in_season) + 1)
        recent = range(max(1, count - RECENT), count + 1)
        return sorted({*rest, *recent})

    def first_deadline(self, opened_at: int) -> int:
        """A round stays open for a day at least."""
        earliest = opened_at + DAY_MS
        this_week = self.deadline(earliest, weeks_later=0)
        return this_week if this_week >= earliest else self.deadline(earliest, weeks_later=1)

    def next_deadline(self, opened_at: int, now: int) -> int:
        """A new deadline for a round that is open already, whatever its old deadline was."""
        return self.first_deadline(max(opened_at, now - DAY_MS + 1))

    def deadline(self, moment: int, weeks_later: int) -> int:
        """The deadline so many weeks after the schedule's weekday on or before that moment."""
        day = self.local(moment).date()
        day -= timedelta(days=(day.weekday() - self.weekday) % 7)
        return self._on(day + timedelta(weeks=weeks_later))

    def deadlines_passed(self, first: int, now: int) -> int:
        """How many deadlines have come by now, the one called `first` included."""
        if now < first:
            return 0
        weeks = max(1, (now - first) // WEEK_MS)
        while self.deadline(first, weeks) <= now:
            weeks += 1
        return weeks

    def local(self, moment: int) -> datetime:
        return datetime.fromtimestamp(moment / 1000, ZoneInfo(self.zone))

    def _on(self, day: date) -> int:
        local = datetime.combine(day, time(*divmod(self.minute, 60)), ZoneInfo(self.zone))
        return int(local.timestamp()) * 1000


def read_schedule(text: str) -> Schedule | None:
    if not text:
        return None
    weekday, clock, zone = text.split()
    if int(weekday) not in range(7) or zone not in zone_names():
        raise ValueError(f"{text!r} is not a schedule")
    at = time.fromisoformat(clock)
    return Schedule(int(weekday), at.hour * 60 + at.minute, zone)
