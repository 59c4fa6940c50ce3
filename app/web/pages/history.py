"""Your rounds: those to resume, those to look back on, and what they add up to."""

import re
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from flask import Blueprint, render_template, request, url_for

from app.background.jobs import Busy
from app.store import history, leaderboard, players, statistics
from app.store.clubs import of_player
from app.store.history import Record
from app.web.display.daily import month_view
from app.web.display.forms import NameForm
from app.web.display.history import Group, HandicapView, Listed, Listing
from app.web.display.rendering import render_page
from app.web.plumbing import fields, solving, visitor

PARS_AT_ONCE = 20  # rounds, which take the background process about a second

blueprint = Blueprint("history", __name__)


@blueprint.get("/rounds")
def show() -> str:
    device, now, is_counting = visitor.device(), visitor.now(), _count_older_rounds()
    month = month_view(device, _month(now.date()), now)
    unfinished = history.unfinished(device, fields.query.number("open", 1))
    finished = history.finished(device, fields.query.number("page", 1))
    here: dict[str, Any] = {
        "open": unfinished.number,
        "page": finished.number,
        "month": f"{month.first:%Y-%m}",
    }
    return render_page(
        "history/page.html",
        month=month,
        handicap=HandicapView.of(history.for_handicap(device)),
        unreadable=unfinished.unreadable + finished.unreadable,
        unfinished=_listing(unfinished),
        finished=_listing(finished),
        groups=[Group.of(each) for each in statistics.statistics(device)],
        is_counting=is_counting,
        my_name=NameForm.of(players.find(device), url_for("history.show")),
        # This page with one list turned, and the others left where they are.
        url=partial(url_for, "history.show", **here),
    )


@blueprint.get("/rounds/older")
def count_older() -> str:
    """The page asks for this again and again, until its older rounds have all been counted."""
    return render_template("history/counting.html", is_counting=_count_older_rounds())


def _count_older_rounds() -> bool:
    """Store the pars and figures of some. True if there may be more."""
    found = statistics.uncounted(visitor.device())
    ready = [each for each in found if len(each.pars) == each.round.holes]
    if lacking := [each for each in found if len(each.pars) != each.round.holes][:PARS_AT_ONCE]:
        with suppress(Busy):
            worked_out = solving.pars_of(tuple(each.round.course for each in lacking)).result()
            ready += [
                each._replace(pars=pars) for each, pars in zip(lacking, worked_out, strict=True)
            ]
    if ready:
        statistics.count(ready)
    return len(ready) < len(found) or len(found) == statistics.COUNTED_AT_ONCE


def _listing(page: history.Page) -> Listing:
    in_clubs = of_player.rounds_in_clubs(visitor.device(), [each.code for each in page.records])
    rounds = (Listed.of(each, _place(each), in_clubs.get(each.code)) for each in page.records)
    return Listing(rounds=tuple(rounds), number=page.number, last=page.last)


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
