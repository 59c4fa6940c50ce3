"""The table: showing a player's game, and making their moves."""

from dataclasses import replace

from flask import Blueprint, abort, flash, redirect, render_template, request, session
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.refusals import IllegalMove
from app.engine.round import Round
from app.play import actions
from app.play.actions import Action
from app.store import games, leaderboard, players
from app.store.clubs import of_player
from app.store.database import now_ms
from app.store.games import Saved, StaleGame
from app.store.rows import UnreadableGame
from app.web.display import links
from app.web.display.guide import has_learnt
from app.web.display.sharing import round_title
from app.web.display.table import NO_REPLY, Reply, RoundTable
from app.web.pages.table.frame import render_round_page
from app.web.pages.table.summary import render_summary
from app.web.pages.table.waiting import join_line, waiting_line
from app.web.plumbing import fields, limits, visitor
from app.web.plumbing.solving import solver

blueprint = Blueprint("table", __name__)

# How long `/` keeps showing a finished round, so that a reload does not lose the result.
RESULT_STAYS_MS = 60 * 60 * 1000


@blueprint.post("/r/<round:code>")
def act(code: RoundCode) -> ResponseReturnValue:
    action = fields.action()
    version = fields.form.number("version")
    attempt = fields.form.number("attempt")
    saved = _load(code, attempt)
    try:
        if version != saved.game.version:
            raise StaleGame
        game = actions.apply(action, saved.game, solver())
        if game.is_aided and (question := _question(action, saved.game)):
            return _table(saved, question)
        _save(saved, game)
    except IllegalMove as refused:
        return _table(saved, Reply.refusing(refused, saved.game))
    except StaleGame:
        saved = _load(code, attempt)
        return _table(saved, Reply.to_stale(action, version, saved.game), status=409)
    _note_progress(saved.game, game)
    if action.name == "review":
        return _go_to(links.review_url(code, len(game.round.closed), attempt))
    if not visitor.uses_htmx():
        return _go_to(links.round_url(code, attempt))
    return _table(saved._replace(game=game), Reply.to(action, game))


def _load(code: RoundCode, attempt: int = 1) -> Saved:
    """The visitor's game of a round, or the game that their first move will begin."""
    device = visitor.device()
    # Joining two devices can leave practice beside an unfinished game, whose stock it would show.
    is_open = attempt == 1 or games.is_first_finished(device, code)
    if is_open and (saved := games.load(device, code, attempt)):
        return saved
    if attempt != 1 and request.method == "POST":
        abort(404, _("That practice round is no longer here, so nothing was changed."))
    if attempt != 1:  # that, or someone else's address copied from their practice round
        return _load(code)
    return Saved(None, Game(Round.begin(solver().course(code))), leaderboard.leader(code))


def _question(action: Action, game: Game) -> Reply | None:
    """Only if the page's button wants it, and only where there is someone to be ranked against."""
    if game.is_aided or game.is_practice or "ask" not in request.args:
        return None
    mine = of_player.my_clubs(visitor.device())
    club_round = next((each.round for each in mine if each.round.code == game.code), None)
    is_shared = club_round or game.code.daily or games.has_company(visitor.device(), game.code)
    return Reply.asking(action, club_round) if is_shared else None


def _go_to(url: str) -> ResponseReturnValue:
    return ("", {"HX-Redirect": url}) if visitor.uses_htmx() else redirect(url, 303)


def _save(saved: Saved, game: Game) -> None:
    if saved.id is None:
        limits.hit(limits.ROWS)
    if game is not saved.game:
        games.save(visitor.device(), saved, game)


def _table(saved: Saved, reply: Reply = NO_REPLY, status: int = 200) -> ResponseReturnValue:
    """The table alone if htmx is asking, and otherwise the page that includes it."""
    game = saved.game
    if not visitor.uses_htmx():
        visitor.remember_table(game.code, game.attempt)
        return render_summary(saved, reply.opening) if game.round.is_finished else _page(
            saved, reply
        ), status
    if game.round.is_finished:
        return "", status, {"HX-Redirect": links.round_url(game.code, game.attempt)}
    return render_template("table/table.html", table=_round_table(saved, reply)), status


def _round_table(saved: Saved, reply: Reply, title: str = "") -> RoundTable:
    game = saved.game
    return RoundTable.of(
        game,
        saved.leader,
        reply,
        has_seen_guide=visitor.has_seen_guide(),
        knows_par="knows_par" in session,
        asks_name=_should_ask_name(game),
        title=title,
    )


def _should_ask_name(game: Game) -> bool:
    """Between two holes of a shared round, until they answer or play on."""
    if game.hole.moves or not game.round.closed or game.is_practice or "asked_name" in session:
        return False
    player = players.find(visitor.device())
    return bool(player and not player.name and games.has_company(visitor.device(), game.code))


def _note_progress(before: Game, after: Game) -> None:
    """What is said to a browser only once."""
    if not visitor.has_seen_guide() and has_learnt(after):
        visitor.dismiss_guide()
    if after.round.closed and "knows_par" not in session:
        session["knows_par"] = True
    if after.hole.moves and _should_ask_name(before):
        session["asked_name"] = True


def _page(saved: Saved, reply: Reply) -> str:
    code = saved.game.code
    in_club = of_player.round_in_club(visitor.device(), code)
    opening = reply.opening if in_club else join_line(code) or reply.opening
    reply = replace(reply, announcement="", opening=opening)
    table = _round_table(saved, reply, round_title(code, in_club))
    return render_round_page("table/page.html", saved, in_club, table=table)


@blueprint.post("/r/<round:code>/guide")
def dismiss_guide(code: RoundCode) -> ResponseReturnValue:
    visitor.dismiss_guide()
    return _table(_load(code)) if visitor.uses_htmx() else _go_to(links.round_url(code))


@blueprint.get("/")
def home() -> ResponseReturnValue:
    """The current round. The page then shows that round's own URL, so the tab stays with it."""
    try:
        latest = games.latest(visitor.device())
        if latest and (
            latest.finished_at is None or now_ms() - latest.finished_at < RESULT_STAYS_MS
        ):
            saved = _load(latest.code, latest.attempt)
            is_under_way = saved.game.version > 0 and not saved.game.round.is_finished
            return _table(saved, Reply(opening="" if is_under_way else waiting_line()))
    except UnreadableGame:
        flash(
            _("Your last round cannot be read. It has been kept as it is, and here is a new one.")
        )
        return _table(_unplayed("after damage"))
    if latest is None:
        return _table(_unplayed("first"))
    return _table(_unplayed(f"after {latest.id}"), Reply(opening=waiting_line()))


def _unplayed(occasion: str) -> Saved:
    # A GET stores nothing, so the code is derived: a reload then shows the same deal.
    return _load(games.first_unplayed(visitor.device(), visitor.new_codes(occasion)))


@blueprint.get("/R/<round_link:code>", endpoint="uppercase")
@blueprint.get("/r/<round_link:code>")
def show(code: RoundCode) -> ResponseReturnValue:
    if request.path != f"/r/{code}":
        return redirect(links.round_url(code))
    return _table(_load(code, fields.query.number("attempt", 1)))


@blueprint.get("/short/<short_day:code>", endpoint="short")
@blueprint.get("/daily/<day:code>")
def daily(code: RoundCode) -> ResponseReturnValue:
    if request.script_root + request.path != links.daily_url(code):
        return redirect(links.daily_url(code))
    return _table(_load(code))
