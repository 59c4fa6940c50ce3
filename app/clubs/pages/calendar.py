"""A weekly club's entry for a calendar app."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256
from zoneinfo import ZoneInfo

import icalendar
from flask_babel import _

from app.clubs.models.club import Club
from app.clubs.pages.this_week import link
from app.clubs.rules.schedule import Schedule
from app.web.vtimezone import vtimezone

REMINDER = timedelta(hours=3)  # before the deadline, while there is still time to play


def entry(club: Club, schedule: Schedule) -> bytes:
    event = icalendar.Event()
    # The id comes from the seed, so that adding the entry again after a change replaces it.
    event.add("uid", sha256(f"calendar:{club.seed}".encode()).hexdigest()[:32])
    event.add("dtstamp", datetime.now(UTC))
    event.add("sequence", club.revision)
    event.add("dtstart", start := _start(schedule, club.latest.closes_at or 0))
    event.add("duration", timedelta(minutes=15))
    event.add("rrule", {"freq": "weekly"})
    event.add("summary", _("%(club)s: a round closes, and the next opens", club=club.name))
    event.add("description", link(club))
    event.add("url", link(club))
    reminder = icalendar.Alarm()
    reminder.add("action", "DISPLAY")
    reminder.add("description", club.name)
    reminder.add("trigger", -REMINDER)
    event.add_component(reminder)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Golf Solitaire//EN")
    calendar.add("version", "2.0")
    calendar.add("name", club.name)
    calendar.add("x-wr-calname", club.name)  # the name that most apps read
    calendar.add_component(vtimezone(ZoneInfo(schedule.zone), start.year - 1))
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _start(schedule: Schedule, deadline: int) -> datetime:
    """The entry starts a week early if this week's clocks skip the hour, since repeats copy it."""
    starts = (schedule.local(schedule.deadline(deadline, weeks)) for weeks in (0, -1))
    return next(start for start in starts if start.hour * 60 + start.minute == schedule.minute)
