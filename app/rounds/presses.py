"""Making a player's moves."""

from flask import Blueprint, Response, flash, session
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from wtforms import StringField
from wtforms.validators import Regexp

from app.core import actions
from app.core.actions import Action, AskFirst, Outcome, with_receipt
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.database import db
from app.leaderboard.rematch import Rematch
from app.rounds import saving, starting, wording
from app.rounds.guide import has_learnt
from app.rounds.table import GameTable
from app.table.forms import PressForm
from app.ways import visitors_way
from app.web import htmx, jobs, links, visitor
from app.web.forms import NumberField, refuse

blueprint = Blueprint("presses", __name__)


class MoveForm(PressForm):
    version = NumberField()  # of the game that the presses were meant for
    attempt = NumberField()
    # The script's name for a list of presses, the same each time that it sends that list.
    batch = StringField(default="", validators=[Regexp(r"[a-z0-9]{0,20}\Z")])


@blueprint.post("/r/<round:code>")
def act(code: RoundCode) -> Response:
    form = MoveForm.from_post()
    pressed, table = form.actions, GameTable.load(code, form.attempt.data)
    saved, before, name_question = table.saved, table.saved.game, table.name_question
    if not code.kind.is_quick and any(action.name == "next-deal" for action in pressed):
        refuse("action")
    if form.version.data != before.version:
        return _answer_stale(table, form)
    outcome = actions.apply_all(pressed, before, _step)
    if (game := outcome.state) is not before:
        saved.receipts = with_receipt(saved.receipts, form.batch.data, outcome.made)
        try:
            saving.save(saved, game)
        except (IntegrityError, StaleDataError):
            db.session.close()
            return _answer_stale(GameTable.load(code, form.attempt.data), form)
    _note_progress(game, name_question)
    is_newly_aided = game.counts and game.is_aided and not before.is_aided
    notice = visitors_way(code).aided_notice(game) if is_newly_aided else ""
    return _answer(table._replace(before=before), outcome, notice)


def _step(action: Action, game: Game) -> Game:
    after = actions.apply(action, game, jobs.solver)
    is_help = (after.hints, after.is_aided) != (game.hints, game.is_aided)
    if action.asks_first and is_help and visitors_way(game.code).has_a_price(action.name, game):
        raise AskFirst
    return after


def _answer_stale(table: GameTable, form: MoveForm) -> Response:
    """These presses were for another version: either their own reply was lost, or a tab is old."""
    game, receipts, batch = table.saved.game, table.saved.receipts, form.batch.data
    if form.actions[0].name == "next-deal" and game.round.is_finished:
        return _to_next_deal(game)
    made = dict(receipts).get(batch, 0)
    if 0 < made <= len(form.actions) and batch == receipts[0].batch:
        return _answer(table, Outcome(game, made, form.actions[made - 1]))
    reply = wording.reply_to_stale(form.actions[0], form.version.data, table.saved)
    response = table.render(reply._replace(taken=made))
    response.status_code = 409
    return response


def _answer(table: GameTable, outcome: Outcome[Game], notice: str = "") -> Response:
    game, reply = outcome.state, wording.reply_to(outcome)
    if outcome.refusal or outcome.is_question:
        # A redirect would lose the refusal or the question, so the table is rendered here.
        return table.render(reply, notice)
    if outcome.last.name == "review":
        return htmx.redirect(links.review_url(game.code, len(game.round.closed), game.attempt))
    if outcome.last.name == "next-deal":
        return _to_next_deal(game)
    if notice and not htmx.is_asking():
        flash(notice)
    return htmx.render_or_redirect(lambda: table.render(reply, notice), table.url)


def _to_next_deal(finished: Game) -> Response:
    """The next deal follows from the finished one, so a press that is sent twice is harmless."""
    return htmx.redirect(starting.make_current(Rematch.of(finished.code).onward))


def _note_progress(game: Game, name_question: str) -> None:
    """Note in the cookie what this browser need not be told or asked again."""
    if not visitor.has_seen_guide() and has_learnt(game):
        visitor.dismiss_guide()
    if name_question and game.hole.moves:
        session[name_question] = True


@blueprint.post("/r/<round:code>/guide")
def dismiss_guide(code: RoundCode) -> Response:
    visitor.dismiss_guide()
    return htmx.render_or_redirect(lambda: Response(status=204), links.round_url(code))
