"""A round's leaderboard, and keeping it up to date while it is watched."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.store import players
from app.store.clubs import of_player
from app.store.live_leaderboard import digest, snapshot
from app.web.display import links
from app.web.display.forms import NameForm
from app.web.display.leaderboard import leaderboard_view
from app.web.display.rendering import render_page
from app.web.display.sharing import Invitation
from app.web.plumbing import fields, visitor

blueprint = Blueprint("leaderboard", __name__, url_prefix="/r/<round:code>/leaderboard")


@blueprint.get("")
def show(code: RoundCode) -> str:
    attempt = fields.query.number("attempt", 1)
    in_club = of_player.round_in_club(visitor.device(), code)
    return render_page(
        "leaderboard/page.html",
        invitation=Invitation.to(code, attempt=attempt, in_club=in_club),
        board=leaderboard_view(
            code, snapshot(code, visitor.device()), attempt, with_holes=True, in_club=in_club
        ),
        my_name=NameForm.of(players.find(visitor.device()), fields.current_url()),
        round_url=links.round_url(code, attempt),
    )


@blueprint.get("/live")
def live(code: RoundCode) -> ResponseReturnValue:
    if request.args.get("seen") == digest(code):
        return "", 204
    attempt, with_holes = fields.query.number("attempt", 1), fields.query.number("holes", 1) > 0
    in_club = of_player.round_in_club(visitor.device(), code)
    board = leaderboard_view(
        code, snapshot(code, visitor.device()), attempt, with_holes=with_holes, in_club=in_club
    )
    return render_template("leaderboard/live.html", board=board)
