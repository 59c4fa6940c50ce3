"""A round's leaderboard, and keeping it up to date while it is watched."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from app.clubs.models import my_clubs
from app.clubs.pages import access
from app.clubs.pages.family_day import FamilyDay
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.leaderboard.board import Leaderboard, digest
from app.models.players import Player
from app.web import visitor
from app.web.forms import AttemptForm, NumberField

blueprint = Blueprint("leaderboard", __name__, url_prefix="/r/<round:code>/leaderboard")


class LiveForm(AttemptForm):
    holes = NumberField(default=1)  # 0 for a summary's board, which shows only totals


def values(code: RoundCode, attempt: int) -> dict[str, object]:
    """What the templates of a leaderboard need, on any page."""
    week = my_clubs.week_of(visitor.device(), code)
    club_round = week and week.caught_up()
    return {
        "code": code,
        "attempt": attempt,
        "digest": digest(code),  # first, so that any later change is polled for again
        "board": Leaderboard(code, visitor.device()),
        "player": Player.of(visitor.device()),
        "club_round": club_round,
        "me": club_round and club_round.club.member_of(access.my_id()),
        "family_days": FamilyDay.of_visitor(code.day) if code.day and code.kind == DAILY else [],
    }


@blueprint.get("")
def show(code: RoundCode) -> str:
    attempt = AttemptForm.from_query().attempt.data
    return render_template("leaderboard/page.html", with_holes=True, **values(code, attempt))


@blueprint.get("/live")
def live(code: RoundCode) -> ResponseReturnValue:
    if request.args.get("seen") == digest(code):
        return "", 204
    form = LiveForm.from_query()
    return render_template(
        "leaderboard/live.html", with_holes=form.holes.data > 0, **values(code, form.attempt.data)
    )
