"""A round's leaderboard, and keeping it up to date while it is watched."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.challenges.duels import in_round
from app.core.engine.code import RoundCode
from app.leaderboard.board import SHOWN_PLAYING, SHOWN_PLAYING_IN_BRIEF, Leaderboard
from app.leaderboard.digests import digests
from app.leaderboard.rematch import Rematch, names_on
from app.models.players import Player
from app.ways import visitors_way
from app.ways.way import Friends, Way
from app.web import visitor
from app.web.forms import AttemptForm, NumberField

blueprint = Blueprint("leaderboard", __name__, url_prefix="/r/<round:code>/leaderboard")


class LiveForm(AttemptForm):
    holes = NumberField(default=1)  # 0 for a summary's board, which shows only totals


def values(way: Way, attempt: int, *, with_holes: bool) -> dict[str, object]:
    """What the templates of a leaderboard need.

    A summary's leaderboard has no holes. The rematch and the clubs' tables change along with it.
    """
    code, device = way.code, visitor.device()
    # The digest is read before the rest, so that any later change is polled for again.
    seen = digests(code).of_board
    board = Leaderboard(code, device, SHOWN_PLAYING if with_holes else SHOWN_PLAYING_IN_BRIEF)
    is_finished = board.mine and board.mine.is_finished
    has_rematch = way.offers_rematch and is_finished and not with_holes
    rematch = Rematch.of(code, is_company_known=bool(board.others)) if has_rematch else None
    return {
        "way": way,
        "code": code,
        "attempt": attempt,
        "with_holes": with_holes,
        "digest": seen,
        "board": board,
        "leader": board.leader,
        "place": board.my_place if way.has_places and attempt == 1 else None,
        "player": Player.of(device),
        "rematch": rematch,
        "rematchers": names_on(rematch) if rematch and not rematch.instead else [],
        "friends": Friends() if with_holes else way.friends(),
    }


@blueprint.get("")
def show(code: RoundCode) -> str:
    way, attempt = visitors_way(code), AttemptForm.from_query().attempt.data
    return render_template("leaderboard/page.html", **values(way, attempt, with_holes=True))


@blueprint.get("/live")
def live(code: RoundCode) -> ResponseReturnValue:
    if request.args.get("seen") == digests(code).of_board:
        return "", 204
    form = LiveForm.from_query()
    with_holes = form.holes.data > 0
    way = visitors_way(code, caught_up=not with_holes)  # only a summary has a club's table
    shown = values(way, form.attempt.data, with_holes=with_holes)
    duels = [] if with_holes else in_round(visitor.device(), code)
    return render_template("leaderboard/live.html", duels=duels, **shown)
