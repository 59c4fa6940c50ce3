"""What a round's table says."""

from flask_babel import _
from markupsafe import Markup

from app.challenges.duels import Duel
from app.core.actions import CLOSING, Action, Outcome
from app.core.engine.game import Game
from app.core.engine.hole import RUN_STEPS, longest_run
from app.models.games import SavedGame
from app.prizes.news import News
from app.table.replies import Ending, Reply
from app.ways.way import Way
from app.web import htmx, visitor
from app.web.labels import format_number


def reply_to(outcome: Outcome[Game]) -> Reply:
    game, reply = outcome.state, Reply.to(outcome)
    if outcome.is_question:
        question = _("Play on with help?")
        return reply._replace(announcement=question, question=outcome.last.name)
    if outcome.refusal:
        is_repeat = outcome.last.name in CLOSING and game.round.closed and not game.hole.moves
        return reply._replace(remark="", is_refusal=False) if is_repeat else reply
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


def ending(way: Way, saved: SavedGame, news: News) -> Ending:
    ending = way.ending(saved)
    if news.longest_run:
        record = _("Your longest run yet: %(cards)s!", cards=news.longest_run)
        ending = ending._replace(detail=f"{ending.detail} {record}")
    return ending._replace(offers_sound=not news.prizes and _offers_sound(saved.game))


def _offers_sound(game: Game) -> bool:
    """Sound is offered once, after a good run, and only where there is a script to play it.

    The panel of a hole that can be rewound has no room for it.
    """
    is_good = longest_run(game.hole.moves) >= RUN_STEPS[1] and not game.can_rewind
    is_due = is_good and htmx.is_asking() and visitor.is_first_time("offered_sound")
    return is_due and not visitor.preferences().sound


def challenge(duel: Duel) -> str:
    if duel.to_beat is None:
        remark = _("<bdi>%(name)s</bdi> challenges you to the same cards. Low wins.")
    else:
        remark = _("<bdi>%(name)s</bdi> challenges you. Score to beat: <b>%(score)s</b>. Low wins.")
    return Markup(remark) % {"name": duel.name, "score": format_number(duel.to_beat or 0)}
