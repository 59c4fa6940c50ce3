"""The tour's map, the list of the weeks, and the ways from them to a course or to one hole."""

from math import ceil

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from app.core.engine.code import RoundCode
from app.core.tour import CODES, weeks_back_from
from app.models import queries
from app.tour.progress import Progress, bests_at
from app.tour.regions import REGIONS
from app.web import links, visitor
from app.web.forms import Form, NumberField

WEEKS_ON_A_PAGE = 15

blueprint = Blueprint("tour", __name__)


class PageForm(Form):
    page = NumberField(default=1)


@blueprint.get("/tour")
def show() -> str:
    progress = Progress(visitor.device(), visitor.today())
    return render_template(
        "tour/page.html",
        regions=REGIONS,
        courses=len(CODES),
        progress=progress,
        next_course=progress.next_course(),
        flagged=progress.next_on_tour(),
    )


@blueprint.get("/week", strict_slashes=False)
def this_week() -> ResponseReturnValue:
    code = RoundCode.of_week(visitor.guess_today())
    return redirect(url_for("rounds.week", code=code))


@blueprint.get("/weeks")
def weeks() -> str:
    codes = weeks_back_from(RoundCode.of_week(visitor.today()))
    pages = ceil(len(codes) / WEEKS_ON_A_PAGE)
    page = min(max(1, PageForm.from_query().page.data), pages)
    shown = codes[(page - 1) * WEEKS_ON_A_PAGE : page * WEEKS_ON_A_PAGE]
    bests = bests_at(visitor.device(), shown).values()
    return render_template("tour/weeks.html", bests=bests, number=page, pages=pages)


@blueprint.get("/r/<round:code>/hole/<hole:number>")
def hole(code: RoundCode, number: int) -> ResponseReturnValue:
    """An empty star leads here, and so on to a table where that star can be won."""
    if not code.kind.has_stars or code.kind.is_lone_hole or number > code.holes:
        abort(404)
    lone = code.lone_hole(number)
    return redirect(links.round_url(lone, queries.upcoming_attempt(visitor.device(), lone)))
