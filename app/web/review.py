"""Stepping through a closed hole: your own line, the best line, or a rival's. All of it is GETs."""

from typing import Any, NamedTuple

from flask import (
    Blueprint,
    Response,
    abort,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.round import HOLES
from app.solver.advice import Review
from app.store import games, leaderboard
from app.store.players import Player
from app.store.rows import decoding
from app.web import fields, links, solving, visitor
from app.web.charts import Chart

blueprint = Blueprint("review", __name__)


class Subject(NamedTuple):
    """The closed hole under review, and whose it is."""

    game_id: int
    game: Game
    number: int
    rival: Player | None  # None for the visitor's own

    @property
    def hole(self) -> Hole:
        with decoding(self.game_id):
            start = self.game.round.course.tee(self.number)
            return Hole.replay(start, self.game.round.closed[self.number - 1].moves)

    def url(self, endpoint: str = "review.show", **values: Any) -> str:
        values = {"number": self.number, "of": self.game_id} | values
        return url_for(endpoint, typed=self.game.round.course.code, **values)


@blueprint.get("/r/<typed>/review")
def latest(typed: str) -> ResponseReturnValue:
    code = links.read_code(typed)
    last = games.last_attempt(visitor.device(), code, closed=1)
    number = min(len(last.game.round.closed), _open_to(code)) if last else 0
    return redirect(url_for("review.show", typed=code, number=number or 1))


@blueprint.get(f"/r/<typed>/review/<int(min=1, max={HOLES}):number>")
def show(typed: str, number: int) -> Response:
    code = links.read_code(typed)
    subject = find_subject(code, number)
    hole = subject.hole
    review = solving.review(hole.start, hole.moves)
    line = fields.choice(request.args, "line", ("played", "best"), default="played")
    moves = hole.moves
    if line == "best":
        moves = review.best_line
        review = Review((review.reachable[0],) * (len(moves) + 1), (), moves)
    step, playing = _step(review)
    shown: dict[str, object] = {"code": code, "subject": subject, "line": line, "review": review}
    shown |= {"moves": moves, "step": step, "playing": playing, "chart": Chart.of(review.reachable)}
    shown |= {"hole": Hole.replay(hole.start, moves[:step])}
    if visitor.uses_htmx():
        return make_response(render_template("partials/review_table.html", **shown))
    board = leaderboard.leaderboard(code, visitor.device())
    response = make_response(
        render_template("review.html", closed=_open_to(code), board=board, **shown)
    )
    if playing:  # this is how it plays without JavaScript
        response.headers["Refresh"] = f"1; url={subject.url(line=line, step=step, go='play')}"
    return response


def find_subject(code: RoundCode, number: int) -> Subject:
    if number > _open_to(code):
        abort(403, f"Hole {number} can be reviewed once you have played it and pressed Next hole.")
    if game_id := fields.number(request.args, "of", 0):
        game = games.own(visitor.device(), code, game_id)
        if game is None:
            found = leaderboard.rival(code, game_id)
            if found is None:
                abort(404, "That game is not on this round’s leaderboard.")
            return Subject(game_id, found[1], number, found[0])
        if len(game.round.closed) >= number:
            return Subject(game_id, game, number, None)
    last = games.last_attempt(visitor.device(), code, closed=number) or abort(404)
    return Subject(last.id or 0, last.game, number, None)


def _open_to(code: RoundCode) -> int:
    """A review shows the stock, so it waits for the attempt that counts to close the hole."""
    first = games.load(visitor.device(), code)
    return len(first.game.round.closed) if first else 0


def _step(review: Review) -> tuple[int, bool]:
    """The step that the pressed button leads to, and whether to go on playing from there."""
    last = len(review.reachable) - 1
    step = min(last, fields.number(request.args, "step", 0))
    slips = [slip.step for slip in review.slips]
    steps = {
        "pause": step,
        "back": max(0, step - 1),
        "forward": min(last, step + 1),
        "play": step + 1 if step < last else 0,
        "slip": next((later for later in slips if later > step), slips[0] if slips else step),
    }
    go = fields.choice(request.args, "go", steps, default="pause")
    return steps[go], go == "play" and steps[go] < last
