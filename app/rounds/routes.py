"""The addresses that show a player's game."""

from flask import Blueprint, Response, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.clubs.models import my_clubs
from app.core.engine.code import RoundCode
from app.core.engine.kinds import FIRST_ROUND, Kind
from app.database import HOUR_MS, now_ms
from app.database.model import Damaged
from app.leaderboard.digests import digests
from app.models import queries
from app.rounds.table import GameTable
from app.ways import visitors_way
from app.web import invites, visitor
from app.web.forms import AttemptForm

blueprint = Blueprint("rounds", __name__)

VISIT_MS = 4 * HOUR_MS  # after a move, `/` is the table for so long
RESULT_STAYS_MS = HOUR_MS  # and a finished round's summary, so that a reload does not lose it


@blueprint.get("/")
def home() -> ResponseReturnValue:
    """A table for a stranger, or for someone in the middle of a visit. Anyone else gets Today."""
    played_at = queries.last_played_at(visitor.device())
    is_stranger = played_at is None and not my_clubs.is_in_any(visitor.device())
    if is_stranger or now_ms() - (played_at or 0) < VISIT_MS:
        return current()
    return redirect(url_for("today.show"))


@blueprint.get("/play")
def current() -> Response:
    """The current round. The page then shows that round's own URL, so the tab stays with it."""
    try:
        latest = queries.latest(visitor.device())
        if latest and now_ms() - (latest.finished_at or now_ms()) < RESULT_STAYS_MS:
            if queries.is_shut(visitor.device(), latest):
                return GameTable.load(latest.code.whole).render()
            return GameTable(latest).render()
    except Damaged:
        flash(
            _("Your last round cannot be read. It has been kept as it is, and here is a new one.")
        )
        return _unplayed("after damage").render()
    table = _unplayed(f"after {latest.id}") if latest else _unplayed("first", FIRST_ROUND)
    return table.render()


def _unplayed(occasion: str, kind: Kind | None = None) -> GameTable:
    # A GET stores nothing, so the code is derived: a reload then shows the same deal.
    return GameTable.load(
        queries.first_unplayed(visitor.device(), visitor.new_codes(occasion, kind))
    )


@blueprint.get("/short/<day:code>", endpoint="daily")
@blueprint.get("/daily/<long_day:code>", endpoint="long_daily")
@blueprint.get("/week/<week:code>", endpoint="week")
@blueprint.get("/r/<round:code>")
def show(code: RoundCode) -> Response:
    invites.note_opened(code)
    return GameTable.load(code, AttemptForm.from_query().attempt.data).render()


@blueprint.get("/r/<round:code>/rivals")
def rivals(code: RoundCode) -> ResponseReturnValue:
    """The rivals' rows of the scorecard, which the page asks for while any of them is playing."""
    seen = digests(code).of_rivals
    if request.args.get("seen") == seen:
        return "", 204
    table, way = GameTable.load(code), visitors_way(code)
    game = table.saved.game
    rivals = table.rivals(way, table.duels(way))
    return render_template("rounds/rivals.html", way=way, game=game, rivals=rivals, seen=seen)
