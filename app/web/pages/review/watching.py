"""Stepping through a closed hole: your own line, the best line, or a rival's. All of it is GETs."""

from dataclasses import replace

from flask import Blueprint, flash, redirect, render_template, request
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import RoundCode
from app.play.solving import best
from app.store import games, leaderboard
from app.store.reviews import PlayedHole
from app.web.display.links import hole_url, review_url, round_url
from app.web.display.rendering import render_page
from app.web.display.review import Line, review_notes, review_table, rivals
from app.web.display.sharing import Invitation
from app.web.pages.review.loading import analysis_if_ready, load_hole, wait_for_analysis
from app.web.plumbing import fields, visitor

blueprint = Blueprint("review", __name__, url_prefix="/r/<round:code>/review")


@blueprint.get("")
def latest(code: RoundCode) -> ResponseReturnValue:
    attempt = fields.query.number("attempt", 1)
    saved = games.load(visitor.device(), code, attempt)
    closed = len(saved.game.round.closed) if saved else 0
    if saved and closed and saved.game.hole.moves and not saved.game.round.is_finished:
        flash(
            _(
                "Hole %(open)s is still being played, so this is hole %(closed)s.",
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
    page = render_page(
        "review/page.html",
        table=replace(table, announcement=""),
        invitation=Invitation.to(code, attempt=played.attempt),
        number=number,
        round_url=round_url(code, played.attempt),
        is_best_line=line.name == "best",
        is_awaited=line.is_awaited,
        notes=review_notes(played, line.analysis) if line.analysis else None,
        best_score=played.game.bests[number - 1],
        best_url=hole_url(played, line="best"),
        notes_url=hole_url(played, step=step, notes=1),
        notes_alone_url=hole_url(played, "review.notes"),
        hole_urls=[hole_url(played, number=n + 1) for n in range(played.open_holes)],
        own_url=hole_url(played, of=None) if played.rival else "",
        rivals=rivals(played, leaderboard.leaderboard(code, visitor.device())),
    )
    # This is how it plays without JavaScript.
    onward = hole_url(played, line=line.name, step=step, go="play", notes=1)
    headers = {"Refresh": f"1; url={onward}"} if is_playing else {}
    return page, headers


@blueprint.get("/<hole:number>/notes")
def notes(code: RoundCode, number: int) -> ResponseReturnValue:
    """Waits for the caddie, and then has the table ask for itself again."""
    played = load_hole(code, number)
    analysis = wait_for_analysis(played)
    view = review_notes(played, analysis) if analysis else None
    return render_template("review/notes.html", notes=view), {"HX-Trigger": "noted"}


def _line(played: PlayedHole) -> Line:
    start, moves = played.hole.start, played.hole.moves
    if fields.query.choice("line", ("played", "best"), default="played") == "best":
        return Line(name="best", moves=best(start).moves)
    if fields.query.switch("notes") or request.args.get("go") in ("mistake", "slip", "play"):
        return Line(name="played", moves=moves, analysis=wait_for_analysis(played))
    analysis = analysis_if_ready(played)
    return Line(name="played", moves=moves, analysis=analysis, is_awaited=not analysis)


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
