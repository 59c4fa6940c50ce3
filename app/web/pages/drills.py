"""Drills. A turn's plays travel in the form, and only the finished turn is stored."""

from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.hole import Hole
from app.engine.position import DRAW, UnknownMove
from app.engine.refusals import IllegalMove
from app.play import actions
from app.play.actions import Action
from app.store import drills
from app.store.drills import Assigned
from app.web.display.drills import DrillTable, Progress, in_play, judged
from app.web.display.rendering import render_page
from app.web.display.table import NO_REPLY, Reply
from app.web.plumbing import fields, limits, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("drills", __name__, url_prefix="/drills")


@blueprint.get("", strict_slashes=False)
def show_next() -> str:
    found = drills.next_for(visitor.device(), visitor.preferences().kind.rules, visitor.today())
    if found is None:
        return render_page("drills/none_left.html")
    return _render(_table(found, Hole.replay(found.drill.position)))


@blueprint.get("/<name>")
def show(name: str) -> str:
    assigned = _load(name)
    return _render(_table(assigned, _hole(assigned, fields.query)))


@blueprint.post("/<name>")
def act(name: str) -> ResponseReturnValue:
    assigned, pressed = _load(name), _this_turns(fields.actions())
    hole, reply = _hole(assigned, fields.form), Reply(remark=_("A drill has no hints."), taken=1)
    if pressed:
        outcome = actions.apply_all(pressed, assigned.drill.game(hole), solver())
        hole, reply = outcome.game.hole, Reply.after(outcome)
    if DRAW in hole.moves or hole.position.is_cleared:
        limits.hit(limits.ROWS)
        drills.record(visitor.device(), assigned.drill, hole.moves.rstrip(DRAW), visitor.today())
        assigned = _load(name)
    table = _table(assigned, hole, reply)
    return _render(table) if visitor.uses_htmx() or reply.remark else redirect(table.play.url, 303)


def _load(name: str) -> Assigned:
    found = drills.find(visitor.device(), name) if name.isascii() and name.isalnum() else None
    return found or abort(404, _("That drill is not one of yours."))


def _this_turns(pressed: list[Action]) -> list[Action]:
    """Up to and including a draw, and short of a hint."""
    for count, action in enumerate(pressed):
        if action.name in ("draw", "hint"):
            return pressed[: count + (action.name == "draw")]
    return pressed


def _hole(assigned: Assigned, sent: fields.Fields) -> Hole:
    moves, undone = sent.text("moves"), sent.text("undone")
    try:
        assigned.drill.position.after(moves + undone)
    except (IllegalMove, UnknownMove):
        fields.refuse("moves")
    if DRAW in moves + undone:
        fields.refuse("moves")
    return Hole.replay(assigned.drill.position, moves, undone)


def _table(assigned: Assigned, hole: Hole, reply: Reply = NO_REPLY) -> DrillTable:
    is_open = assigned.is_open(visitor.today())
    day = visitor.today().isoformat() if is_open else assigned.tried_on
    progress = Progress.of(assigned.drill.name, drills.tried_on(visitor.device(), day))
    return in_play(assigned, hole, progress, reply) if is_open else judged(assigned, progress)


def _render(table: DrillTable) -> str:
    if visitor.uses_htmx():
        return render_template("drills/table.html", table=table)
    silent = replace(table.play, reply=replace(table.play.reply, announcement=""))
    return render_page("drills/page.html", table=replace(table, play=silent))
