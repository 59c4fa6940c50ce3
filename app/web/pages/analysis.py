"""Analysing a finished round, a hole at a time."""

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import RoundCode
from app.play.study import Analysis
from app.store import analyses, games, reviews
from app.web.display import links
from app.web.display.analysis import AnalysisView
from app.web.plumbing import fields, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("analysis", __name__)


@blueprint.post("/r/<round:code>/analysis")
def run(code: RoundCode) -> ResponseReturnValue:
    """htmx gets the progress after each hole, and asks again. A plain form waits for them all."""
    device, attempt = visitor.device(), fields.form.number("attempt", 1)
    saved = games.load(device, code, attempt)
    if not (saved and saved.id and saved.game.round.is_finished):
        abort(403, _("A round can be analysed once you have finished it."))
    holes = list(analyses.load(saved.id))
    for number in range(len(holes) + 1, code.holes + 1):
        hole = reviews.played_hole(device, code, number, saved.id, attempt).hole
        holes.append(Analysis.of(solver().study(hole.start, hole.moves)))
        analyses.save(saved.id, holes)
        if visitor.uses_htmx():
            break
    if not visitor.uses_htmx():
        return redirect(f"{links.round_url(code, attempt)}#analysis", 303)
    view = AnalysisView.of(saved.id, saved.game, holes, is_running=True)
    return render_template("analysis/panel.html", analysis=view)
