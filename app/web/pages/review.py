"""Stepping through a closed hole: your own line, the best line, or a rival's. All of it is GETs."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.solver.advice import Review
from app.store import games, leaderboard, reviews
from app.store.reviews import PlayedHole
from app.web.display.links import hole_url
from app.web.display.rendering import render_page
from app.web.display.review import Line, review_page, review_table
from app.web.plumbing import fields, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("review", __name__)


@blueprint.get("/r/<round:code>/review")
def latest(code: RoundCode) -> ResponseReturnValue:
    found = games.last_attempt(visitor.device(), code, closed=1)
    closed = len(found[1].round.closed) if found else 0
    number = min(closed, reviews.open_holes(visitor.device(), code)) or 1
    return redirect(url_for("review.show", code=code, number=number))


@blueprint.get("/r/<round:code>/review/<hole:number>")
def show(code: RoundCode, number: int) -> ResponseReturnValue:
    game_id = fields.number(request.args, "of", 0)
    played = reviews.played_hole(visitor.device(), code, number, game_id)
    line = _line(played)
    step, is_playing = _step(line.review)
    table = review_table(played, line, step, is_playing)
    if visitor.uses_htmx():
        return render_template("review/table.html", table=table)
    table = table._replace(announcement="")
    page = review_page(played, line, table, leaderboard.leaderboard(code, visitor.device()))
    # This is how it plays without JavaScript.
    onward = {"Refresh": f"1; url={hole_url(played, line=line.name, step=step, go='play')}"}
    return render_page("review/page.html", page), onward if is_playing else {}


def _line(played: PlayedHole) -> Line:
    review = solver().review(played.hole.start, played.hole.moves)
    if fields.choice(request.args, "line", ("played", "best"), default="played") == "played":
        return Line("played", played.hole.moves, review)
    moves = review.best_line
    return Line("best", moves, Review((review.reachable[0],) * (len(moves) + 1), (), moves))


def _step(review: Review) -> tuple[int, bool]:
    """The step that the pressed button leads to, and whether to go on playing from there."""
    last = len(review.reachable) - 1
    step = min(last, fields.number(request.args, "step", 0))
    slips = [slip.step for slip in review.slips]
    steps = {
        "pause": step,
        "back": max(0, step - 1),
        "forward": min(last, step + 1),
        "play": step + 1 if step < last else 0,
        "slip": next((later for later in slips if later > step), slips[0] if slips else step),
    }
    go = fields.choice(request.args, "go", steps, default="pause")
    return steps[go], go == "play" and steps[go] < last
