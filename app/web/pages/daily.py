"""Finding the rounds of the day. Their tables are at `table.daily` and `table.short`."""

from flask import Blueprint, redirect, request, session
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.engine.kinds import DAILY, SHORT_DAILY, Kind
from app.play import codes
from app.web.display import links
from app.web.plumbing import fields, visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily", strict_slashes=False)
def long() -> ResponseReturnValue:
    return _to_today(DAILY)


@blueprint.get("/short", strict_slashes=False)
def short() -> ResponseReturnValue:
    return _to_today(SHORT_DAILY)


def _to_today(kind: Kind) -> ResponseReturnValue:
    if asked := request.args.get("date"):
        return redirect(links.daily_url(codes.read_day(asked, kind)))
    # The server may not know the browser's time zone. The page is told that its day was a guess,
    # and static/js/daily.js moves on to the browser's own date if that differs.
    day = visitor.today()
    visitor.renew_cookie()
    session["guessed_day"] = day.isoformat()
    return redirect(links.daily_url(RoundCode.of_day(day, kind)))


@blueprint.get("/daily/zone")
def zone() -> ResponseReturnValue:
    """Where the script goes when a page's dates were worked out for another time zone."""
    # If the page's cookie did not come back, the script must not come here again and again.
    mark = "#no-cookie" if session.new else ""
    visitor.renew_cookie()
    session["zone"] = request.args.get("name", "UTC")[:64]
    return redirect(fields.return_url() + mark)
