"""Today: what is waiting for someone who has come back."""

from contextlib import suppress

from flask import Blueprint, render_template, session

from app.challenges.duels import answers
from app.clubs.models import my_weeks
from app.clubs.models.notices import Notice
from app.clubs.pages import claims
from app.clubs.pages.family_day import FamilyDay
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.daily.calendar import Dailies
from app.database.model import Damaged
from app.models import queries
from app.models.games import IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.transfers import has_recovery_link
from app.prizes.count import Count
from app.tour.progress import Progress
from app.ways import visitors_way, way_of
from app.ways.way import Way
from app.web import visitor

blueprint = Blueprint("today", __name__)


@blueprint.get("/today")
def show() -> str:
    device = visitor.device()
    dailies = Dailies(device, visitor.now())
    unfinished, its_way = _to_continue(device)
    progress = Progress(device, dailies.today)
    streak, count = dailies.streak, Count.of(device)
    return render_template(
        "home/today.html",
        unfinished=unfinished,
        its_way=its_way,
        daily=way_of(RoundCode.of_day(dailies.today, DAILY)),
        streak=streak,
        count=count,
        minutes_until_next=dailies.minutes_until_next(DAILY),
        last_days={
            RoundCode.of_day(day, DAILY): medal for day, medal in dailies.last_days(7).items()
        },
        days_to_trophy=dailies.days_to_trophy(dailies.today),
        week=progress.week,
        next_on_tour=progress.next_on_tour(),
        waiting_weeks=[each.week for each in my_weeks.open_weeks(device) if each.is_waiting],
        family_days=FamilyDay.of_visitor(dailies.today),
        answers=[(way_of(each[0].code), each) for each in answers(device)],
        notices=Notice.waiting(device),
        asking=claims.clubs_asking(device),
        offer=_take_offer() if streak.days or progress.stars() else "",
    )


def _to_continue(device: str) -> tuple[SavedGame, Way] | tuple[None, None]:
    begun = queries.games_of(device).where(~IS_FINISHED, ~IS_UNTOUCHED)
    latest = queries.every(begun.order_by(*queries.LAST_PLAYED_FIRST).limit(5))
    for saved in latest:
        way = visitors_way(saved.code)
        if not (_is_decided(way, saved) or queries.is_shut(device, saved)):
            return saved, way
    return None, None


def _is_decided(way: Way, saved: SavedGame) -> bool:
    with suppress(Damaged):
        return way.is_decided(saved.game)
    return False


def _take_offer() -> str:
    """A way to keep what has been won: "recovery", "home" or nothing.

    Each is offered once, and never both on one day.
    """
    today = visitor.today().isoformat()
    if "offered_recovery" not in session:
        session["offered_recovery"] = today
        return "" if has_recovery_link(visitor.device()) else "recovery"
    if session["offered_recovery"] < today and "offered_home" not in session:
        session["offered_home"] = True
        return "home"
    return ""
