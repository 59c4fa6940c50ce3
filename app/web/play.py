"""The table: showing a player's game, and making their moves."""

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

from app.engine.code import RoundCode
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
    occasion = "first"
    try:
        if latest := games.latest(visitor.device()):
            occasion = f"after {latest.id}"
            if latest.finished_at is None or now_ms() - latest.finished_at < RESULT_STAYS_MS:
                return table(load(latest.code, latest.attempt), shows_url=True)
    except UnreadableGame:
        flash("Your last round cannot be read. It has been kept as it is, and here is a new one.")
    # A GET stores nothing, so the code is derived: a reload then shows the same deal.
    return table(load(rounds.unplayed_code(occasion)), shows_url=True)


@blueprint.get("/R/<path:typed>", endpoint="shouted")
@blueprint.get("/r/<path:typed>")
def show(typed: str) -> ResponseReturnValue:
    code = links.read_code(typed)
    if request.path != f"/r/{code}":
        return redirect(links.round_url(code))
    return table(load(code, fields.number(request.args, "attempt", 1)))


@blueprint.post("/r/<typed>")
def act(typed: str) -> ResponseReturnValue:
    code, action = links.read_code(typed), actions.parse(request.form)
    version = fields.number(request.form, "version")
    attempt = fields.number(request.form, "attempt")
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
        return redirect(links.round_url(code, attempt), 303)
    return table(saved._replace(game=game), said=wording.announcement(action.name, game))


def load(code: RoundCode, attempt: int = 1) -> Saved:
    """The visitor's game of a round, or the game that their first move will begin."""
    if saved := games.load(visitor.device(), code, attempt):
        return saved
    if attempt != 1 and request.method == "POST":
        abort(404, "That practice round is no longer here, so nothing was changed.")
    if attempt != 1:  # someone else's address, copied from their practice round
        return load(code)
    return Saved(None, Game(Round.begin(solving.course(code))), leaderboard.leader(code))


def table(saved: Saved, **shown: object) -> Response:
    """The partial if htmx is asking, and otherwise the page that includes it."""
    game, code = saved.game, saved.game.round.course.code
    url = links.round_url(code, game.attempt)
    shown |= {"game": game, "code": code, "leader": saved.leader, "url": url}
    if visitor.uses_htmx():
        if game.round.is_finished:
            return make_response("", {"HX-Redirect": url})
        return make_response(render_template("partials/round_table.html", **shown))
    visitor.note_table(code, game.attempt)
    if game.round.is_finished:
        return make_response(_summary(saved, shown))
    return make_response(render_template("game.html", **shown))


def _save(saved: Saved, game: Game) -> None:
    if saved.id is None:
        limits.spend(limits.ROWS)
    if game is not saved.game:
        games.save(visitor.device(), saved, game)


def _summary(saved: Saved, shown: dict[str, object]) -> str:
    code, device = saved.game.round.course.code, visitor.device()
    return render_template(
        "summary.html",
        game_id=saved.id,
        board=leaderboard.leaderboard(code, device),
        player=players.find(device),
        streak=history(device).streak if code.daily else 0,
        **shown,
    )
