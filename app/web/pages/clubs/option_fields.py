"""Reading a club's options from its form."""

from collections.abc import Mapping
from datetime import time
from urllib.parse import parse_qsl

from flask import request

from app.engine.kinds import Kind
from app.play.clubs.club import MAX_SEASON_LENGTH, Options
from app.play.clubs.schedule import Schedule, zone_names
from app.web.display.clubs.options import founding_values
from app.web.plumbing import fields, visitor


def sent_values(stored: Mapping[str, str]) -> dict[str, str]:
    """An untouched field keeps its stored value, so that two tabs do not undo each other."""
    was = dict(parse_qsl(request.form.get("was", ""), keep_blank_values=True))
    # A checkbox that is off is not sent at all.
    unsent = {"opens": "weekly", "aided": "", "head_starts": ""}
    left_out = founding_values(Kind(), visitor.now()) | dict(stored) | unsent
    sent = {name: request.form.get(name, value) for name, value in left_out.items()}
    return sent | {name: value for name, value in stored.items() if sent[name] == was.get(name)}


def read_options(values: Mapping[str, str]) -> Options:
    form = fields.Fields(lambda: values)
    schedule = _schedule(form)
    if form.number("season_length") > MAX_SEASON_LENGTH:
        fields.refuse("season_length")
    return Options(
        kind=form.kind(),
        schedule=schedule if form.choice("opens", ("weekly", "manual")) == "weekly" else None,
        season_length=form.number("season_length"),
        counts_aided=form.switch("aided"),
        gives_head_starts=form.switch("head_starts"),
    )


def _schedule(form: fields.Fields) -> Schedule:
    try:
        at = time.fromisoformat(form.text("time").zfill(5))
    except ValueError:
        fields.refuse("time")
    if form.text("zone") not in zone_names():
        fields.refuse("zone")
    weekday = int(form.choice("weekday", tuple("0123456")))
    return Schedule(weekday, at.hour * 60 + at.minute, form.text("zone"))
