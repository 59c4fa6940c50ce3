"""Your rounds: those to resume, those to look back on, and what they add up to."""

from flask import Blueprint, request, url_for

from app.store import players
from app.store.history import history
from app.web.display.forms import NameForm
from app.web.display.history import Handicap, HistoryPage, Listing, by_rule_set
from app.web.display.rendering import render_page
from app.web.plumbing import fields, visitor

blueprint = Blueprint("history", __name__)


@blueprint.get("/rounds")
def show() -> str:
    mine = history(visitor.device())
    finished = [record for record in mine.records if record.is_finished]
    unfinished = [record for record in mine.records if not record.is_finished]
    page = HistoryPage(
        mine.streak,
        Handicap.of(finished),
        mine.unreadable,
        Listing.of(unfinished, fields.number(request.args, "open", 1)),
        Listing.of(finished, fields.number(request.args, "page", 1)),
        by_rule_set(finished),
        NameForm.of(players.find(visitor.device()), url_for("history.show")),
    )
    return render_page("history/page.html", page)
