"""Your rounds: those to resume, those to look back on, and what they add up to."""

import re
from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from flask import Blueprint, request, url_for

from app.store import leaderboard, players
from app.store.clubs import of_player
from app.store.history import Record, history
from app.web.display.daily import month_view
from app.web.display.forms import NameForm
from app.web.display.history import HandicapView, Listed, Listing, groups
from app.web.display.rendering import render_page
from app.web.plumbing import fields, visitor

blueprint = Blueprint("history", __name__)


@blueprint.get("/rounds")
def show() -> str:
    mine, now = history(visitor.device()), visitor.now()
    finished = [record for record in mine.records if record.is_finished]
    unfinished = [record for record in mine.records if not record.is_finished]
    month = month_view(mine, _month(now.date()), now)
    to_resume = Listing.of(unfinished, fields.query.number("open", 1), _listed)
    played = Listing.of(finished, fields.query.number("page", 1), _listed)
    here: dict[str, Any] = {
        "open": to_resume.number,
        "page": played.number,
        "month": f"{month.first:%Y-%m}",
    }
    return render_page(
        "history/page.html",
        month=month,
        handicap=HandicapView.of([r for r in finished if r.attempt == 1 and not r.is_aided]),
        unreadable=mine.unreadable,
        unfinished=to_resume,
        finished=played,
        groups=groups(finished),
        my_name=NameForm.of(players.find(visitor.device()), url_for("history.show")),
        # This page with one list turned, and the others left where they are.
        url=partial(url_for, "history.show", **here),
    )


def _listed(records: Sequence[Record]) -> list[Listed]:
    in_clubs = of_player.rounds_in_clubs(visitor.device(), [record.code for record in records])
    return [Listed.of(record, _place(record), in_clubs.get(record.code)) for record in records]


def _place(record: Record) -> leaderboard.Place | None:
    if not record.is_ranked:
        return None
    return leaderboard.place_of(record.code, record.is_aided, record.total)


def _month(today: date) -> date:
    asked = re.match(r"(19\d\d|2\d{3})-(0[1-9]|1[0-2])", request.args.get("month", ""), re.ASCII)
    return (
        min(date(int(asked[1]), int(asked[2]), 1), today).replace(day=1)
        if asked
        else today.replace(day=1)
    )
