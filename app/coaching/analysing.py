"""Waiting for the caddie, on a summary and under Your rounds."""

import time

from flask import Blueprint, Response, abort, render_template, url_for
from flask_babel import _
from sqlalchemy import select

from app.background.process import CannotLoad
from app.coaching import queue
from app.coaching.lessons import Lessons
from app.coaching.ranking import Ranking
from app.core.engine.code import RoundCode
from app.database import db
from app.models import queries
from app.models.games import SavedGame
from app.table import sentences
from app.web import errors, htmx, jobs, links, visitor
from app.web.forms import AttemptForm

blueprint = Blueprint("analysis", __name__)

HTMX_WAITS_SECONDS, FORM_WAITS_SECONDS = 4, 25
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS, PAUSE_GROWTH = 0.02, 1, 1.3


@blueprint.post("/r/<round:code>/analysis")
def run(code: RoundCode) -> Response:
    device, attempt = visitor.device(), AttemptForm.from_post().attempt.data
    saved = queries.find(device, code, attempt)
    if not (saved and saved.is_finished):
        abort(403, _("A round can be analysed once you have finished it."))
    _wait_for([saved])
    saved = queries.find(device, code, attempt) or abort(404)
    url = f"{links.round_url(code, attempt)}#analysis"
    return htmx.render_or_redirect(lambda: _progress(device, saved), url)


def _progress(device: str, saved: SavedGame) -> str:
    return render_template(
        "coaching/analysis.html",
        saved=saved,
        lessons=Lessons.of(device, saved),
        ahead=0 if saved.analyses else queue.games_ahead_of(saved),
        is_fragment=True,
    )


@blueprint.post("/rounds/analysis")
def catch_up() -> Response:
    """Wait for the recent rounds that the player's rank lacks."""
    device = visitor.device()
    _wait_for(Ranking.of(device).unanalysed[: 1 if htmx.is_asking() else None])
    return htmx.render_or_redirect(
        lambda: render_template("coaching/rank.html", recent=Ranking.of(device)),
        url_for("history.show"),
    )


def _wait_for(games: list[SavedGame]) -> None:
    """htmx is answered after each hole, and asks again. A plain form waits longer, for them all."""
    waiting = [saved for saved in games if not saved.is_analysed]
    # `closed_holes` raises Damaged, or the visitor would wait for a game that the queue puts off.
    to_go = sum(len(saved.closed_holes) - len(saved.analyses) for saved in waiting)
    if not to_go:
        return
    queue.note_awaited(waiting)
    queue.wake()
    may_remain, seconds = (
        (to_go - 1, HTMX_WAITS_SECONDS) if htmx.is_asking() else (0, FORM_WAITS_SECONDS)
    )
    until, pause = time.monotonic() + seconds, FIRST_PAUSE_SECONDS
    while _holes_to_go(waiting) > may_remain and time.monotonic() < until:
        if not jobs.can_analyse():
            raise CannotLoad
        time.sleep(pause := min(PAUSE_GROWTH * pause, LONGEST_PAUSE_SECONDS))


def _holes_to_go(games: list[SavedGame]) -> int:
    query = select(SavedGame.code, SavedGame.analyses).where(SavedGame.id.in_(s.id for s in games))
    to_go = sum(code.holes - len(analyses) for code, analyses in db.session.execute(query))
    db.session.close()  # other requests need the connection meanwhile
    return to_go


@blueprint.app_errorhandler(CannotLoad)
def no_caddie(_error: CannotLoad) -> Response:
    return errors.explain(501, sentences.no_caddie())
