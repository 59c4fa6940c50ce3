"""A club's forms."""

from calendar import SUNDAY
from typing import Self
from urllib.parse import parse_qsl, urlencode

from flask import request
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, SelectField, TimeField

from app.clubs.models.club import Club
from app.clubs.rules.schedule import MAX_SEASON_LENGTH, Schedule
from app.core.calendar import zone_names
from app.core.engine.kinds import Deals, Kind
from app.web import visitor
from app.web.forms import ChoiceField, Form, KindForm, NameField, NumberField, SwitchField

MAX_NAME_LENGTH = 40
SEASON_LENGTH, SEASON_LENGTHS = 8, (4, 6, 8, 10, 12, 26, 52)  # in rounds
EVENING = 20  # o'clock


class OptionsForm(KindForm):
    club = NameField(MAX_NAME_LENGTH)
    opens = ChoiceField(choices=["weekly", "manual"])
    weekday = ChoiceField(choices=list("0123456"), coerce=int)
    time = TimeField(format=["%H:%M", "%H:%M:%S"])
    zone = SelectField(choices=sorted(zone_names()))
    season_length = NumberField(MAX_SEASON_LENGTH)
    aided = SwitchField()
    head_starts = SwitchField()
    was = HiddenField()  # the club's options when the page was made

    @classmethod
    def shown(cls, club: Club | None = None) -> Self:
        stored = _values(club) if club else {}
        return cls(MultiDict(_suggested() | stored | {"was": urlencode(stored)}))

    @classmethod
    def sent(cls, club: Club | None = None) -> Self:
        """An untouched field keeps its stored value, so that two tabs do not undo each other."""
        stored = _values(club) if club else {}
        was = dict(parse_qsl(request.form.get("was", ""), keep_blank_values=True))
        unsent = {"opens": "weekly", "aided": "", "head_starts": ""}  # an off checkbox is not sent
        sent = _suggested() | stored | unsent | request.form.to_dict()
        untouched = {name: value for name, value in stored.items() if sent[name] == was.get(name)}
        return cls(MultiDict(sent | untouched | {"was": urlencode(stored)})).or_400()

    @property
    def schedule(self) -> Schedule | None:
        minute = self.time.data.hour * 60 + self.time.data.minute
        is_weekly = self.opens.data == "weekly"
        return Schedule(self.weekday.data, minute, self.zone.data) if is_weekly else None

    @property
    def offered_season_lengths(self) -> list[int]:
        return sorted({*SEASON_LENGTHS, self.season_length.data} - {0})

    def populate_obj(self, club: Club) -> None:
        """Copy every option to the club but the schedule, which may move a deadline."""
        club.name, club.season_length = self.club.data, self.season_length.data
        club.rules, club.deals, club.holes = self.rules.data, self.deals.data, self.holes.data
        club.counts_aided, club.gives_head_starts = self.aided.data, self.head_starts.data


class FoundingForm(OptionsForm):
    name = NameField()


class JoiningForm(Form):
    name = NameField()


class MemberForm(Form):
    number = NumberField()


class MergeForm(MemberForm):
    into = NumberField()


class QuestionForm(Form):
    number = NumberField(default=0)
    into = NumberField(default=0)


class ClaimForm(MemberForm):
    """The form names the member too, since the claimant may have changed their mind meanwhile."""

    player = NumberField()


class NoticeForm(Form):
    club = NumberField()


class NextRoundForm(Form):
    round = NumberField(default=0)  # the one that it is meant to close, so a repeat opens nothing
    season = SwitchField()


def _suggested() -> dict[str, str]:
    """These suit a family: three easy holes, until Sunday evening where the founder is."""
    schedule = Schedule(SUNDAY, EVENING * 60, str(visitor.now().tzinfo))
    usual = {"club": "", "opens": "weekly", "season_length": str(SEASON_LENGTH)}
    return usual | _kind_values(Kind(deals=Deals.GENTLE, holes=3)) | _schedule_values(schedule)


def _values(club: Club) -> dict[str, str]:
    return {
        "club": club.name,
        "opens": "weekly" if club.schedule else "manual",
        "season_length": str(club.season_length),
        "aided": "on" if club.counts_aided else "",
        "head_starts": "on" if club.gives_head_starts else "",
        **_kind_values(club.kind),
        **(_schedule_values(club.schedule) if club.schedule else {}),
    }


def _kind_values(kind: Kind) -> dict[str, str]:
    return {"holes": str(kind.holes), "deals": kind.deals.value, "rules": kind.rules.value}


def _schedule_values(schedule: Schedule) -> dict[str, str]:
    return dict(zip(("weekday", "time", "zone"), str(schedule).split(), strict=True))
