"""When a weekly club's rounds close. Times are in milliseconds, as they are stored."""

from datetime import date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

DAY_MS = 24 * 60 * 60 * 1000
WEEK_MS = 7 * DAY_MS

zone_names = cache(available_timezones)


class Schedule(NamedTuple):
    """A local time and a zone, not an interval, so that it stays put when the clocks change."""

    weekday: int  # Monday is 0
    minute: int  # of the day
    zone: str

    def first_deadline(self, opened_at: int) -> int:
        """A round stays open for a day at least."""
        earliest = opened_at + DAY_MS
        this_week = self.deadline(earliest, weeks_later=0)
        return this_week if this_week >= earliest else self.deadline(earliest, weeks_later=1)

    def deadline(self, moment: int, weeks_later: int) -> int:
        """Counted from the weekday that is on or before that moment."""
        day = self.local(moment).date()
        day -= timedelta(days=(day.weekday() - self.weekday) % 7)
        return self._on(day + timedelta(weeks=weeks_later))

    def deadlines_passed(self, first: int, now: int) -> int:
        """How many have come by now, beginning with the first."""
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
