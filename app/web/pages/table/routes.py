"""The addresses that show a player's game."""

from flask import Blueprint, flash, redirect, request
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import RoundCode
from app.store import games
from app.store.database import now_ms
from app.store.games import Saved
from app.store.rows import UnreadableGame
from app.web.display import links
from app.web.display.table import Reply
from app.web.pages.table.showing import load_game, render_game
from app.web.pages.table.waiting import waiting_line
from app.web.plumbing import fields, visitor

blueprint = Blueprint("table", __name__)

# How long `/` keeps showing a finished round, so that a reload does not lose the result.
RESULT_STAYS_MS = 60 * 60 * 1000


@blueprint.get("/")
def home() -> ResponseReturnValue:
    """The current round. The page then shows that round's own URL, so the tab stays with it."""
    try:
        latest = games.latest(visitor.device())
        if latest and (
            latest.finished_at is None or now_ms() - latest.finished_at < RESULT_STAYS_MS
        ):
            saved = load_game(latest.code, latest.attempt)
            is_under_way = saved.game.version > 0 and not saved.game.round.is_finished
            return render_game(saved, Reply(opening="" if is_under_way else waiting_line()))
    except UnreadableGame:
        flash(
            _("Your last round cannot be read. It has been kept as it is, and here is a new one.")
        )
        return render_game(_unplayed("after damage"))
    if latest is None:
        return render_game(_unplayed("first"))
    return render_game(_unplayed(f"after {latest.id}"), Reply(opening=waiting_line()))


def _unplayed(occasion: str) -> Saved:
    # A GET stores nothing, so the code is derived: a reload then shows the same deal.
    return load_game(games.first_unplayed(visitor.device(), visitor.new_codes(occasion)))


@blueprint.get("/R/<round_link:code>", endpoint="uppercase")
@blueprint.get("/r/<round_link:code>")
def show(code: RoundCode) -> ResponseReturnValue:
    if request.path != f"/r/{code}":
        return redirect(links.round_url(code))
    return render_game(load_game(code, fields.query.number("attempt", 1)))


@blueprint.get("/short/<short_day:code>", endpoint="short")
@blueprint.get("/daily/<day:code>")
def daily(code: RoundCode) -> ResponseReturnValue:
    if request.script_root + request.path != links.daily_url(code):
        return redirect(links.daily_url(code))
    return render_game(load_game(code))
