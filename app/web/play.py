"""The table: showing a player's game, and making their moves."""

from contextlib import suppress

from flask import (
    Blueprint,
    Response,
    abort,
    flash,
    make_response,
    redirect,
    render_template,
    request,
)
from flask.typing import ResponseReturnValue

from app.engine.code import BadCode, RoundCode
from app.engine.game import Game
from app.engine.position import IllegalMove
from app.engine.round import Round
from app.store import games, leaderboard, players
from app.store.database import now_ms
from app.store.games import Saved, StaleGame
from app.store.history import history
from app.store.rows import UnreadableGame
from app.web import actions, fields, limits, links, rounds, solving, visitor, wording

blueprint = Blueprint("play", __name__)

# How long `/` keeps showing a finished round, so that a reload does not lose the result.
RESULT_STAYS_MS = 60 * 60 * 1000


@blueprint.get("/")
def home() -> ResponseReturnValue:
    """The current round. The page then shows that round's own URL, so the tab stays with it."""
    latest = games.latest(visitor.device())
    if latest and (latest.finished_at is None or now_ms() - latest.finished_at < RESULT_STAYS_MS):
        with suppress(BadCode, UnreadableGame):
            return table(load(RoundCode.parse(latest.code), latest.attempt), shows_url=True)
        flash("Your last round cannot be read. It has been kept as it is, and here is a new one.")
    # A GET stores nothing, so the code is derived: a reload then shows the same deal.
    code = rounds.unplayed_code(f"after {latest.id if latest else 'none'}")
    return table(load(code), shows_url=True)


@blueprint.get("/R/<path:typed>", endpoint="shouted")
@blueprint.get("/r/<path:typed>")
def show(typed: str) -> ResponseReturnValue:
    code = links.read_code(typed)
    if request.path != f"/r/{code}":
        return redirect(links.round_url(code))
    return table(load(code, fields.number(request.args, "attempt", 0)))


@blueprint.post("/r/<typed>")
def act(typed: str) -> ResponseReturnValue:
    code, action = links.read_code(typed), actions.parse(request.form)
    version, attempt = (
        fields.number(request.form, "version"),
        fields.number(request.form, "attempt"),
    )
    saved = load(code, attempt)
    try:
        if version != saved.game.version:
            raise StaleGame
        game = actions.apply(action, saved.game)
        _save(saved, game)
    except IllegalMove as refusal:
        return table(saved, remark=str(refusal), refused=True)
    except StaleGame:
        return table(load(code, attempt), remark="This game had moved on. Here it is now."), 409
    if not visitor.uses_htmx():
        return redirect(address(saved), 303)
    return table(saved._replace(game=game), said=wording.announcement(action.name, game))


def load(code: RoundCode, attempt: int = 0) -> Saved:
    """The visitor's game of a round, or the game that their first move will begin."""
    if saved := games.load(visitor.device(), code, attempt):
        return saved
    if attempt > 1 and request.method == "POST":
        abort(404, "That practice round is no longer here, so nothing was changed.")
    if attempt > 1:
        return load(code)
    return Saved(None, Game(Round.begin(solving.course(code))), leaderboard.leader(code))


def table(saved: Saved, **shown: object) -> Response:
    """The partial if htmx is asking, and otherwise the page that includes it."""
    game, code = saved.game, saved.game.round.course.code
    shown |= {"game": game, "code": code, "leader": saved.leader, "url": address(saved)}
    if game.round.is_finished:
        return _summary(saved, shown)
    template = "partials/round_table.html" if visitor.uses_htmx() else "game.html"
    return make_response(render_template(template, **shown))


def address(saved: Saved) -> str:
    """Where a game lives. The plain link means the last attempt, so any other names its number."""
    url = links.round_url(saved.game.round.course.code)
    return url if saved.is_last else f"{url}?attempt={saved.game.attempt}"


def _save(saved: Saved, game: Game) -> None:
    if saved.id is None:
        limits.spend(limits.ROWS)
    if game is not saved.game:
        games.save(visitor.device(), saved, game)


def _summary(saved: Saved, shown: dict[str, object]) -> Response:
    if visitor.uses_htmx():
        return make_response("", {"HX-Redirect": address(saved)})
    code, device = saved.game.round.course.code, visitor.device()
    page = render_template(
        "summary.html",
        game_id=saved.id,
        board=leaderboard.leaderboard(code, device),
        player=players.find(device),
        streak=history(device).streak if code.daily else 0,
        **shown,
    )
    return make_response(page)
