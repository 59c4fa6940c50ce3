"""Trying again from a reviewed position.

Nothing is stored. The moves so far travel in the form and the address, so no score can change.
"""

from dataclasses import replace
from typing import Any

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import UnknownMove
from app.engine.refusals import IllegalMove
from app.engine.round import Round
from app.play import actions
from app.store.reviews import PlayedHole
from app.web.display.advice import Advice
from app.web.display.links import hole_url
from app.web.display.rendering import render_page
from app.web.display.retry import retry_table
from app.web.display.sharing import Invitation
from app.web.display.table import NO_REPLY, Reply
from app.web.pages.review.loading import analysis_if_ready, load_hole
from app.web.plumbing import fields, visitor
from app.web.plumbing.solving import best_score_from, solver

blueprint = Blueprint("retry", __name__, url_prefix="/r/<round:code>/retry")


@blueprint.get("/<hole:number>")
def show(code: RoundCode, number: int) -> str:
    played = load_hole(code, number)
    return _table(played, *_game(played, fields.query))


@blueprint.post("/<hole:number>")
def act(code: RoundCode, number: int) -> ResponseReturnValue:
    played, pressed = load_hole(code, number), fields.actions()
    given, game = _game(played, fields.form)
    if any(action.name in ("next", "review") for action in pressed):
        fields.refuse("action")
    outcome = actions.apply_all(pressed, game, solver())
    if visitor.uses_htmx() or outcome.refusal or outcome.game.hint:
        return _table(played, given, outcome.game, Reply.after(outcome))
    return redirect(_address(played, given, outcome.game), 303)


def _game(played: PlayedHole, sent: fields.Fields) -> tuple[str, Game]:
    """The moves before the try, and a game whose hole starts after them, as Restart then does."""
    moves = sent.text("moves")
    given = moves[: fields.query.number("step", len(moves))]
    try:
        start = played.hole.start.after(given)
        hole = Hole.replay(start, moves.removeprefix(given), sent.text("undone"))
        hole.position.after(hole.undone)
        start.after(wiped := sent.text("wiped"))
    except (IllegalMove, UnknownMove):
        fields.refuse("moves")
    was, earlier = played.game, played.number - 1
    round = Round(was.round.course, was.round.closed[:earlier], hole)
    bests = (*was.bests[:earlier], best_score_from(start))
    return given, Game(round, bests=bests, pars=was.pars, wiped=tuple(wiped.split()))


def _address(played: PlayedHole, given: str, game: Game) -> str:
    moves, undone = given + game.hole.moves, game.hole.undone or None
    wiped = game.wiped[-1] if game.wiped else None
    return hole_url(played, "retry.show", moves=moves, undone=undone, wiped=wiped, **_origin(given))


def _origin(given: str) -> dict[str, Any]:
    """The place in the review that this try began from."""
    return {"line": request.args.get("line"), "step": len(given)}


def _advice(played: PlayedHole, given: str) -> Advice | None:
    hole = played.hole
    analysis = analysis_if_ready(played) if hole.moves.startswith(given) else None
    mistakes = analysis.mistakes if analysis else ()
    mistake = next((each for each in mistakes if each.step == len(given)), None)
    return Advice.of(hole.start, hole.moves, mistake) if mistake else None


def _table(played: PlayedHole, given: str, game: Game, reply: Reply = NO_REPLY) -> str:
    table = retry_table(
        played,
        given,
        game,
        reply if visitor.uses_htmx() else replace(reply, announcement=""),
        advice=_advice(played, given),
        url=_address(played, given, game),
        back=hole_url(played, **_origin(given)),
    )
    if visitor.uses_htmx():
        return render_template("retry/table.html", table=table)
    invitation = Invitation.to(game.code, attempt=played.attempt)
    return render_page("retry/page.html", table=table, invitation=invitation)
