"""Trying again from a reviewed position.

Nothing is stored. The moves so far travel in the form and the address, so no score can change.
"""

from collections.abc import Mapping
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
from app.store import reviews
from app.store.reviews import PlayedHole
from app.web.display.links import hole_url
from app.web.display.rendering import render_page
from app.web.display.review import RetryPage, retry_table
from app.web.display.sharing import Invitation
from app.web.display.table import NO_REPLY, Reply
from app.web.plumbing import fields, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("retry", __name__, url_prefix="/r/<round:code>/retry")


@blueprint.get("/<hole:number>")
def show(code: RoundCode, number: int) -> str:
    played = _played(code, number)
    return _table(played, _game(played, request.args))


@blueprint.post("/<hole:number>")
def act(code: RoundCode, number: int) -> ResponseReturnValue:
    played, action = _played(code, number), fields.action(request.form)
    game = _game(played, request.form)
    if action.name == "next":
        fields.refuse("action")
    try:
        game = actions.apply(action, game, solver())
    except IllegalMove as refused:
        return _table(played, game, Reply.refusing(refused))
    if visitor.uses_htmx() or game.hint:
        return _table(played, game, Reply.to(action, game))
    return redirect(_address(played, game), 303)


def _played(code: RoundCode, number: int) -> PlayedHole:
    return reviews.played_hole(visitor.device(), code, number, fields.number(request.args, "of", 0))


def _game(played: PlayedHole, given: Mapping[str, str]) -> Game:
    try:
        hole = Hole.replay(played.hole.start, given.get("moves", ""), given.get("undone", ""))
        hole.position.after(hole.undone)
    except (IllegalMove, UnknownMove):
        fields.refuse("moves")
    round = played.game.round
    earlier = round.closed[: played.number - 1]
    return Game(Round(round.course, earlier, hole), bests=played.game.bests)


def _address(played: PlayedHole, game: Game) -> str:
    hole = game.hole
    return hole_url(played, "retry.show", moves=hole.moves, undone=hole.undone or None, **_origin())


def _origin() -> dict[str, Any]:
    """The place in the review that this try began from."""
    return {name: request.args.get(name) for name in ("line", "step")}


def _table(played: PlayedHole, game: Game, reply: Reply = NO_REPLY) -> str:
    url, back = _address(played, game), hole_url(played, **_origin())
    if visitor.uses_htmx():
        return render_template(
            "retry/table.html", table=retry_table(played, game, url, back, reply)
        )
    table = retry_table(played, game, url, back, reply._replace(announcement=""))
    return render_page("retry/page.html", RetryPage(table, Invitation.to(game.code)))
