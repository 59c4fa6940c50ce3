"""Stepping through a closed hole: your own line, the best line, or a rival's. All of it is GETs."""

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import RoundCode
from app.play.solving import best
from app.play.study import Study
from app.store import games, leaderboard
from app.store.reviews import PlayedHole
from app.web.display.links import hole_url, review_url
from app.web.display.rendering import render_page
from app.web.display.review import Line, review_notes, review_page, review_table
from app.web.pages.review.loading import load_hole
from app.web.plumbing import fields, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("review", __name__, url_prefix="/r/<round:code>/review")


@blueprint.get("")
def latest(code: RoundCode) -> ResponseReturnValue:
    attempt = fields.query.number("attempt", 1)
    saved = games.load(visitor.device(), code, attempt)
    closed = len(saved.game.round.closed) if saved else 0
    if saved and closed and saved.game.hole.moves and not saved.game.round.is_finished:
        flash(
            _(
                "Hole %(open)s is not closed yet, so this is hole %(closed)s.",
                open=closed + 1,
                closed=closed,
            )
        )
    return redirect(review_url(code, closed or 1, attempt))


@blueprint.get("/<hole:number>")
def show(code: RoundCode, number: int) -> ResponseReturnValue:
    played = load_hole(code, number)
    line = _line(played)
    step, is_playing = _step(line)
    table = review_table(played, line, step, is_playing)
    if visitor.uses_htmx():
        return render_template("review/table.html", table=table)
    board = leaderboard.leaderboard(code, visitor.device())
    page = review_page(played, line, table._replace(announcement=""), board)
    # This is how it plays without JavaScript.
    onward = hole_url(played, line=line.name, step=step, go="play", notes=1)
    headers = {"Refresh": f"1; url={onward}"} if is_playing else {}
    return render_page("review/page.html", page), headers


@blueprint.get("/<hole:number>/notes")
def notes(code: RoundCode, number: int) -> ResponseReturnValue:
    """Waits for the caddie, and then has the table ask for itself again."""
    played = load_hole(code, number)
    view = review_notes(played, solver().study(played.hole.start, played.hole.moves))
    return render_template("review/notes.html", notes=view), {"HX-Trigger": "noted"}


def _line(played: PlayedHole) -> Line:
    start, moves = played.hole.start, played.hole.moves
    if fields.query.choice("line", ("played", "best"), default="played") == "best":
        score, moves = best(start)
        return Line("best", moves, Study(0, (), (), (score,) * (len(moves) + 1)))
    waits = fields.query.switch("notes") or request.args.get("go") in (
        "mistake",
        "slip",
        "play",
    )
    study = solver().study(start, moves) if waits else solver().study_if_ready(start, moves)
    return Line("played", moves, study)


def _step(line: Line) -> tuple[int, bool]:
    """The step that the pressed button leads to, and whether to go on playing from there."""
    last = len(line.moves)
    step = min(last, fields.query.number("step", 0))
    steps = {
        "": step,
        "pause": step,
        "back": max(0, step - 1),
        "forward": min(last, step + 1),
        "play": step + 1 if step < last else 0,
        "mistake": min(line.mistakes, key=lambda each: (each <= step, each), default=step),
    }
    steps["slip"] = steps["mistake"]  # its released name
    go = fields.query.choice("go", steps)
    is_playing = go == "play" or (go == "" and fields.query.switch("playing"))
    return steps[go], is_playing and steps[go] < last
