"""Making a player's moves."""

from dataclasses import replace

from flask import Blueprint, flash, redirect, session
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.engine.game import Game
from app.play import actions
from app.play.actions import Action, Outcome
from app.play.clubs.club import ClubRound
from app.store import games
from app.store.clubs import of_player
from app.store.games import Saved, StaleGame
from app.web.display import links, sentences
from app.web.display.guide import has_learnt
from app.web.display.table import Reply
from app.web.pages.table.showing import load_game, render_game, should_ask_name
from app.web.plumbing import fields, limits, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("presses", __name__)


@blueprint.post("/r/<round:code>")
def act(code: RoundCode) -> ResponseReturnValue:
    pressed, batch = fields.actions(), fields.batch_id()
    version, attempt = fields.form.number("version"), fields.form.number("attempt")
    saved = load_game(code, attempt)
    if version != saved.game.version:
        return _stale(saved, pressed, batch, version)
    outcome = actions.apply_all(pressed, saved.game, solver(), lambda: _has_rivals(saved.game))
    try:
        _save(saved, outcome, batch)
    except StaleGame:
        return _stale(load_game(code, attempt), pressed, batch, version)
    _note_progress(saved.game, outcome.game)
    has_become_aided = outcome.game.is_aided and not (saved.game.is_aided or saved.game.is_practice)
    return _answer(saved, outcome, sentences.now_aided() if has_become_aided else "")


def _stale(saved: Saved, pressed: list[Action], batch: str, version: int) -> ResponseReturnValue:
    """These presses were for another version: either their own reply was lost, or a tab is old."""
    if 0 < (taken := saved.already_taken(batch)) <= len(pressed):
        return _answer(saved, Outcome(saved.game, taken, pressed[taken - 1]))
    return render_game(saved, Reply.to_stale(pressed[0], version, saved.game)), 409


def _answer(saved: Saved, outcome: Outcome, notice: str = "") -> ResponseReturnValue:
    game, saved = outcome.game, saved._replace(game=outcome.game)
    if outcome.is_question:
        return render_game(saved, Reply.asking(outcome, _club_round(game.code)))
    if outcome.last.name == "review" and not outcome.refusal:
        return _go_to(links.review_url(game.code, len(game.round.closed), game.attempt))
    if visitor.uses_htmx():
        return render_game(saved, replace(Reply.after(outcome), notice=notice))
    if notice:
        flash(notice)
    if outcome.refusal:
        return render_game(saved, Reply.after(outcome))
    return _go_to(links.round_url(game.code, game.attempt))


def _has_rivals(game: Game) -> bool:
    """Whether there is anyone to be ranked against."""
    if game.is_practice:
        return False
    return bool(
        game.code.daily or _club_round(game.code) or games.has_company(visitor.device(), game.code)
    )


def _club_round(code: RoundCode) -> ClubRound | None:
    mine = of_player.my_clubs(visitor.device())
    return next((each.round for each in mine if each.round.code == code), None)


def _save(saved: Saved, outcome: Outcome, batch: str) -> None:
    if outcome.game is saved.game:
        return
    if saved.id is None:
        limits.hit(limits.ROWS)
    applied = outcome.taken - bool(outcome.refusal or outcome.is_question)
    games.save(visitor.device(), saved, outcome.game, receipt=f"{batch} {applied}" if batch else "")


def _note_progress(before: Game, after: Game) -> None:
    """What is said to a browser only once."""
    if not visitor.has_seen_guide() and has_learnt(after):
        visitor.dismiss_guide()
    if after.round.closed and "knows_par" not in session:
        session["knows_par"] = True
    if after.hole.moves and should_ask_name(before):
        session["asked_name"] = True


def _go_to(url: str) -> ResponseReturnValue:
    return ("", {"HX-Redirect": url}) if visitor.uses_htmx() else redirect(url, 303)


@blueprint.post("/r/<round:code>/guide")
def dismiss_guide(code: RoundCode) -> ResponseReturnValue:
    visitor.dismiss_guide()
    return render_game(load_game(code)) if visitor.uses_htmx() else _go_to(links.round_url(code))
