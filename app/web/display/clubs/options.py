"""The form that founds a club, or changes its options."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import cache
from urllib.parse import urlencode

from babel.dates import get_day_names

from app.engine.kinds import Kind
from app.play.clubs.club import SEASON_LENGTH, Club
from app.play.clubs.schedule import zone_names
from app.web.display.forms import KindForm
from app.web.plumbing import language

SEASON_LENGTHS = (4, 6, 8, 10, 12, 26, 52)
EVENING = 20  # o'clock


@dataclass(frozen=True, kw_only=True)
class OptionsForm:
    values: Mapping[str, str]  # by field
    was: str  # the values that the club had when the page was made
    kind: KindForm
    weekdays: dict[str, str]
    zones: list[str]
    season_lengths: list[int]

    @classmethod
    def of(cls, values: Mapping[str, str], kind: Kind, was: Mapping[str, str]) -> "OptionsForm":
        locale = language.current_locale()
        names = get_day_names("wide", "stand-alone", locale)
        week = [(language.region_locale().first_week_day + n) % 7 for n in range(7)]
        return cls(
            values=values,
            was=urlencode(was),
            kind=KindForm.of(kind),
            weekdays={str(day): names[day] for day in week},
            zones=sorted({*_cities(), values["zone"]}),
            season_lengths=sorted({*SEASON_LENGTHS, int(values["season_length"])} - {0}),
        )


def last_evening(now: datetime) -> datetime:
    """The deadline that a form suggests, so that the first round lasts a week at most."""
    return (now - timedelta(hours=EVENING)).replace(hour=EVENING, minute=0)


def founding_values(kind: Kind, at: datetime) -> dict[str, str]:
    """Rounds close each week on that moment's weekday, at its time."""
    schedule = {"weekday": str(at.weekday()), "time": f"{at:%H:%M}", "zone": str(at.tzinfo)}
    switches = {"opens": "weekly", "aided": "", "head_starts": ""}
    return (
        {"club": "", "season_length": str(SEASON_LENGTH)} | _kind_values(kind) | schedule | switches
    )


def club_values(club: Club) -> dict[str, str]:
    options, schedule = club.options, club.options.schedule
    values = _kind_values(options.kind) | {
        "club": club.name,
        "opens": "weekly" if schedule else "manual",
        "season_length": str(options.season_length),
        "aided": "on" if options.counts_aided else "",
        "head_starts": "on" if options.gives_head_starts else "",
    }
    if schedule is None:
        return values
    at = time(*divmod(schedule.minute, 60))
    return values | {"weekday": str(schedule.weekday), "time": f"{at:%H:%M}", "zone": schedule.zone}


def _kind_values(kind: Kind) -> dict[str, str]:
    return {"holes": str(kind.holes), "deals": kind.deals.value, "rules": kind.rules.value}


@cache
def _cities() -> list[str]:
    regions = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
    return ["UTC", *(name for name in zone_names() if name.partition("/")[0] in regions)]
