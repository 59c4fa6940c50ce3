"""The open round: who has played it, the text for the chat, and the calendar's entry."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import icalendar
from flask_babel import _

from app.play.clubs.club import Club
from app.play.clubs.ledger import Ledger, Member, Result
from app.play.clubs.schedule import Schedule
from app.web.display.clubs.names import club_link, member_name, member_names, round_title
from app.web.display.clubs.standings import champions, standings, winners
from app.web.display.labels import day_and_time

REMINDER = timedelta(hours=3)  # before the deadline, while there is still time to play


@dataclass(frozen=True, kw_only=True)
class Progress:
    name: str
    is_me: bool
    result: Result | None
    counts: bool
    hole: int  # the one that they are on; 0 if they have not begun
    head_start: int


def progress(ledger: Ledger, me: Member | None, holes_closed: Mapping[int, int]) -> list[Progress]:
    """`holes_closed` is by player. Those who lead come first."""
    results, points = ledger.results_of(ledger.open_round), ledger.open_points()
    holes = {
        member.number: closed + 1
        for player, closed in sorted(holes_closed.items(), key=lambda each: each[1])
        if (member := ledger.member_of(player))
    }

    def rank(member: Member) -> tuple[int, bool, int]:
        n = member.number
        return points.get(n, 0), n in results, holes.get(n, 0)

    return [
        Progress(
            name=member_name(member),
            is_me=member == me,
            result=results.get(member.number),
            counts=member.number in points,
            hole=holes.get(member.number, 0),
            head_start=ledger.open_round.head_starts.get(member.number, 0),
        )
        for member in sorted(ledger.present, key=rank, reverse=True)
    ]


def update_to_paste(ledger: Ledger) -> str:
    club, round = ledger.club, ledger.open_round
    lines = [round_title(club, round)]
    if ledger.closed and (won := winners(ledger, ledger.closed[-1])):
        lines.append(_("Last winner: %(names)s", names=member_names(won)))
    # A new season's table is empty, so its first week gives the last one's.
    season = round.season - 1 if round.week == 1 else round.season
    if best := champions(ledger, season):
        lines.append(
            _("Champion of season %(season)s: %(names)s", season=season, names=member_names(best))
        )
    lines += [f"{row.place}. {row.name} {row.points}" for row in standings(ledger, season, None)]
    results = ledger.results_of(round)
    waiting = [member for member in ledger.present if member.number not in results]
    lines.append(
        _("Still to play: %(names)s", names=member_names(waiting))
        if waiting
        else _("Everyone has played.")
    )
    if club.options.schedule and round.closes_at:
        # No full stop, as a time may end in one of its own: "8:00 p.m."
        lines.append(
            _("Play by %(time)s", time=day_and_time(club.options.schedule.local(round.closes_at)))
        )
    return "\n".join((*lines, club_link(club)))


def calendar_file(club: Club, schedule: Schedule) -> bytes:
    event = icalendar.Event()
    # From the seed, so that adding it again after a change replaces the entry.
    event.add("uid", sha256(f"calendar:{club.seed}".encode()).hexdigest()[:32])
    event.add("dtstamp", datetime.now(UTC))
    event.add(
        "dtstart", schedule.local(club.latest.closes_at or 0).replace(second=0, microsecond=0)
    )
    event.add("duration", timedelta(minutes=15))
    event.add("rrule", {"freq": "weekly"})
    event.add("summary", _("%(club)s: a round closes, and the next opens", club=club.name))
    event.add("description", club_link(club))
    event.add("url", club_link(club))
    reminder = icalendar.Alarm()
    reminder.add("action", "DISPLAY")
    reminder.add("description", club.name)
    reminder.add("trigger", -REMINDER)
    event.add_component(reminder)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Golf Solitaire//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    calendar.add_missing_timezones()
    return bytes(calendar.to_ical())
