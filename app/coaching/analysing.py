"""Analysing finished rounds, a hole at a time: for someone who is waiting, or in the background."""

from contextlib import suppress
from threading import Thread

from flask import (
    Blueprint,
    Response,
    abort,
    after_this_request,
    current_app,
    render_template,
    url_for,
)
from flask.ctx import AppContext
from flask_babel import _

from app.background.jobs import Busy
from app.background.process import CannotLoad
from app.coaching.lessons import Lessons
from app.coaching.models import add_own
from app.coaching.ranking import Ranking
from app.core.engine.code import RoundCode
from app.database import db, outages, transaction
from app.database.model import Damaged
from app.models import queries
from app.models.games import SavedGame
from app.table import sentences
from app.web import errors, htmx, jobs, links, visitor
from app.web.forms import AttemptForm

blueprint = Blueprint("analysis", __name__)


@blueprint.post("/r/<round:code>/analysis")
def run(code: RoundCode) -> Response:
    """htmx gets the progress after each hole, and asks again. A plain form waits for them all."""
    device, attempt = visitor.device(), AttemptForm.from_post().attempt.data
    saved = queries.find(device, code, attempt)
    if not (saved and saved.is_finished):
        abort(403, _("A round can be analysed once you have finished it."))
    _analyse(device, saved, holes=1 if htmx.is_asking() else code.holes)
    saved = queries.find(device, code, attempt) or abort(404)
    url = f"{links.round_url(code, attempt)}#analysis"
    return htmx.render_or_redirect(lambda: _progress(device, saved), url)


def _progress(device: str, saved: SavedGame) -> str:
    lessons = Lessons.of(device, saved)
    return render_template("coaching/analysis.html", saved=saved, lessons=lessons, is_fragment=True)


@blueprint.post("/rounds/analysis")
def catch_up() -> Response:
    """Analyse the recent rounds that were missed, as when the server stopped at their finish."""
    device = visitor.device()
    for saved in Ranking.of(device).unanalysed[: 1 if htmx.is_asking() else None]:
        _analyse(device, saved, saved.code.holes)
    return htmx.render_or_redirect(
        lambda: render_template("coaching/rank.html", recent=Ranking.of(device)),
        url_for("history.show"),
    )


def analyse_later(saved: SavedGame) -> None:
    """Have a finished round analysed, whether or not its player stays to look."""
    arguments = current_app.app_context(), visitor.device(), saved.id

    @after_this_request
    def start(response: Response) -> Response:
        Thread(target=_in_the_background, args=arguments, name="analysis", daemon=True).start()
        return response


def _in_the_background(context: AppContext, device: str, id: int) -> None:
    # Whatever this leaves undone is picked up after the next round, or under Your rounds.
    with context, suppress(Busy, CannotLoad, Damaged, *outages.ERRORS):
        games = db.session.get(SavedGame, id), *Ranking.of(device).unanalysed
        for saved in dict.fromkeys(filter(None, games)):
            _analyse(device, saved, saved.code.holes)


def _analyse(device: str, saved: SavedGame, holes: int) -> None:
    """Analyse up to so many more holes. The mistakes of a game that counts become drills."""
    done = len(saved.checked().analyses)
    for number in range(done + 1, min(done + holes, saved.code.holes) + 1):
        # These jobs have no rate limit: it takes a whole round to need one, and each is done once.
        findings = jobs.wait_for(jobs.queue.submit(jobs.analysis_job(saved, number), device))
        with transaction():
            fresh = db.session.get(SavedGame, saved.id)
            if fresh is None:  # its player has deleted their data
                return
            if len(fresh.checked().analyses) == number - 1:  # another request may have added it
                fresh.analyses += (findings.analysis,)
                add_own(fresh.player_id, findings.drills if fresh.counts else ())


@blueprint.app_errorhandler(CannotLoad)
def no_caddie(_error: CannotLoad) -> Response:
    return errors.explain(501, sentences.no_caddie())
