"""Your rounds: those to resume, those to look back on, and what they add up to."""

from datetime import date, datetime
from functools import partial

from flask import Blueprint, render_template, request, url_for
from flask_sqlalchemy.pagination import Pagination
from sqlalchemy import Select

from app.clubs.models import my_weeks
from app.coaching.ranking import Ranking
from app.core.engine.kinds import DAILY, LONG_DAILY
from app.daily.calendar import Dailies, Month
from app.database import db
from app.database.model import intact
from app.home import statistics
from app.leaderboard.board import places_of
from app.models import queries
from app.models.games import IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.players import Player
from app.ways import way_of
from app.web import visitor
from app.web.forms import Form, NumberField

PAGE_SIZE = 5

blueprint = Blueprint("history", __name__)


class PagesForm(Form):
    open = NumberField(default=1)
    page = NumberField(default=1)
    holes = NumberField(default=DAILY.holes)  # of the rounds that the calendar leads to


@blueprint.get("/rounds")
def show() -> str:
    device, form = visitor.device(), PagesForm.from_query()
    player, dailies = Player.of(device), Dailies(device, visitor.now())
    month = Month(
        dailies, request.args.get("month", dailies.today, _month), has_played=bool(player)
    )
    mine = queries.games_of(device)
    to_resume = mine.where(~IS_FINISHED, ~IS_UNTOUCHED).order_by(*queries.LAST_PLAYED_FIRST)
    unfinished = _page(to_resume, form.open.data)
    finished = _page(mine.where(IS_FINISHED).order_by(*queries.LAST_FINISHED_FIRST), form.page.data)
    listed = intact((*unfinished, *finished))
    here = {"open": unfinished.page, "page": finished.page, "month": f"{month.first:%Y-%m}"}
    kind = LONG_DAILY if form.holes.data == LONG_DAILY.holes else DAILY
    here |= {"holes": kind.holes} if kind == LONG_DAILY else {}
    weeks = my_weeks.weeks_of(device, [saved.code for saved in listed])
    ways = {saved: way_of(saved.code, weeks.get(saved.code)) for saved in listed}
    return render_template(
        "home/history.html",
        player=player,
        browsers=len(player.devices) if player else 1,
        has_other_players=bool(visitor.other_players()),
        has_played_nine=dailies.has_finished(dailies.today, LONG_DAILY),
        month=month,
        kind=kind,
        long_daily=LONG_DAILY,
        unfinished=unfinished,
        finished=finished,
        ways=ways,
        places=places_of(saved for saved, way in ways.items() if way.has_places),
        recent=Ranking.of(device),
        groups=statistics.by_category(device),
        # This page with one list turned, and the others left where they are.
        url=partial(url_for, "history.show", **here),  # type: ignore[arg-type]
    )


def _page(games: Select[SavedGame], number: int) -> Pagination:
    """A number past the end gives the last page, since a list can shrink."""
    page = db.paginate(games, page=number, per_page=PAGE_SIZE, error_out=False)
    last = max(page.pages, 1)
    return page if page.page <= last else _page(games, last)


def _month(text: str) -> date:
    return datetime.strptime(text[:7], "%Y-%m").date()  # noqa: DTZ007
