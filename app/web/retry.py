"""Trying again from a reviewed position.

Nothing is stored. The moves so far travel in the form and the address, so no score can change.
"""

from collections.abc import Mapping
from typing import Any

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import IllegalMove, UnknownMove
from app.engine.round import HOLES, Round
from app.web import actions, fields, links, visitor, wording
from app.web.review import Subject, find_subject

blueprint = Blueprint("retry", __name__)

ADDRESS = f"/r/<typed>/retry/<int(min=1, max={HOLES}):number>"


@blueprint.get(ADDRESS)
def show(typed: str, number: int) -> str:
    subject = _subject(typed, number)
    return _table(subject, _game(subject, request.args))


@blueprint.post(ADDRESS)
def act(typed: str, number: int) -> ResponseReturnValue:
    subject, action = _subject(typed, number), actions.parse(request.form)
    game = _game(subject, request.form)
    if action.name == "next":
        fields.refuse("action")
    try:
        game = actions.apply(action, game)
    except IllegalMove as refusal:
        return _table(subject, game, remark=str(refusal), refused=True)
    if visitor.uses_htmx() or game.hint:
        return _table(subject, game, said=wording.announcement(action.name, game))
    return redirect(_address(subject, game), 303)


def _subject(typed: str, number: int) -> Subject:
    return find_subject(links.read_code(typed), number)


def _game(subject: Subject, given: Mapping[str, str]) -> Game:
    round = subject.game.round
    try:
        hole = Hole.replay(subject.hole.start, given.get("moves", ""), given.get("undone", ""))
        hole.position.after(hole.undone)
    except (IllegalMove, UnknownMove):
        fields.refuse("moves")
    return Game(
        Round(round.course, round.closed[: subject.number - 1], hole), bests=subject.game.bests
    )


def _address(subject: Subject, game: Game) -> str:
    hole = game.hole
    return subject.url("retry.show", moves=hole.moves, undone=hole.undone or None, **_origin())


def _origin() -> dict[str, Any]:
    """The place in the review that this try began from."""
    return {name: request.args.get(name) for name in ("line", "step")}


def _table(subject: Subject, game: Game, **shown: object) -> str:
    template = "partials/retry_table.html" if visitor.uses_htmx() else "retry.html"
    shown |= {"code": game.round.course.code, "url": _address(subject, game), "shows_url": True}
    back = subject.url(**_origin())
    return render_template(template, subject=subject, game=game, back=back, **shown)
