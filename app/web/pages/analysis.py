"""Analysing a finished round, a hole at a time."""

from flask import Blueprint, abort, flash, redirect, render_template
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.background.process import CannotLoad
from app.engine.code import RoundCode
from app.play.study import to_analyse
from app.store import analyses, games
from app.store.rows import read_closed_hole
from app.web.display import links, sentences
from app.web.display.analysis import AnalysisView
from app.web.plumbing import fields, solving, visitor

blueprint = Blueprint("analysis", __name__)


@blueprint.post("/r/<round:code>/analysis")
def run(code: RoundCode) -> ResponseReturnValue:
    """htmx gets the progress after each hole, and asks again. A plain form waits for them all."""
    device, attempt = visitor.device(), fields.form.number("attempt", 1)
    saved = games.load(device, code, attempt)
    if not (saved and saved.id and saved.game.round.is_finished):
        abort(403, _("A round can be analysed once you have finished it."))
    try:
        for number in to_analyse(analyses.load(saved.id), code.holes):
            hole = read_closed_hole(saved.id, saved.game, number)
            # Not limited: it takes a whole round to need one, and each is made only once.
            analyses.save(saved.id, number, solving.study(hole, is_limited=False).result())
            if visitor.uses_htmx():
                break
    except CannotLoad:
        if visitor.uses_htmx():
            return render_template("errors/notice.html", message=sentences.no_caddie())
        flash(sentences.no_caddie())
    if not visitor.uses_htmx():
        return redirect(f"{links.round_url(code, attempt)}#analysis", 303)
    view = AnalysisView.of(saved.id, saved.game, analyses.load(saved.id))
    return render_template("analysis/panel.html", analysis=view)
