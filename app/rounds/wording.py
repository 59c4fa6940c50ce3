"""What a round's table says."""

from flask import session
from flask_babel import _

from app.core.actions import CLOSING, Action, Outcome
from app.core.engine.game import Game
from app.core.engine.hole import RUN_STEPS
from app.models.games import SavedGame
from app.table import sentences
from app.table.replies import Ending, Reply
from app.ways import records
from app.ways.headlines import Facts
from app.ways.way import Way
from app.web import htmx, visitor


def reply_to(outcome: Outcome[Game]) -> Reply:
    game, reply = outcome.state, Reply.to(outcome)
    if outcome.is_question:
        question = _("Play on with help?")
        return reply._replace(announcement=question, question=outcome.last.name)
    if outcome.refusal:
        is_repeat = outcome.last.name in CLOSING and game.round.closed and not game.hole.moves
        return reply._replace(remark="", is_refusal=False) if is_repeat else reply
    if game.hole.position.is_over:
        return reply._replace(announcement=f"{reply.announcement} {_against_par(game)}")
    if outcome.last.name == "next":
        hole = _("Hole %(number)s.", number=game.round.number)
        return reply._replace(announcement=f"{hole} {reply.announcement}")
    return reply


def reply_to_stale(action: Action, version: int, saved: SavedGame) -> Reply:
    """The reply to a press that was meant for another version of the game."""
    game = saved.game
    if not saved.id:
        gone = _("This browser no longer has that game. Here is its first hole.")
        return Reply(remark=gone, announcement=gone)
    is_repeat = game.version == version + 1 and (
        (action.name == "next" and not game.hole.moves)
        or (action.name == "draw" and not game.hole.position.stock)
    )
    remark = "" if is_repeat else _("This game had moved on. Here it is now.")
    return Reply(remark=remark, announcement=remark)


def ending(way: Way, saved: SavedGame) -> Ending:
    ending = way.ending(saved, facts := records.of_hole(saved))
    # An ending that has no headline is a setback, which is no moment for an offer.
    return ending._replace(offers_sound=bool(ending.name) and _offers_sound(facts))


def _offers_sound(facts: Facts) -> bool:
    """Sound is offered once, after a good run, and only where there is a script to play it."""
    is_due = facts.run >= RUN_STEPS[1] and htmx.is_asking() and "offered_sound" not in session
    if is_due:
        session["offered_sound"] = True
    return is_due and not visitor.preferences().sound


def _against_par(game: Game) -> str:
    return sentences.against_par(game.hole.position.score - game.pars[game.round.number - 1])
