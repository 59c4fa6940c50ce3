"""Finding today's round."""

from flask import Blueprint, redirect, request, session
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.engine.kinds import DAILY, LONG_DAILY, Kind
from app.games import links
from app.web import addresses, visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily", strict_slashes=False)
def long() -> ResponseReturnValue:
    return _to_today(LONG_DAILY)


@blueprint.get("/short", strict_slashes=False)
def today() -> ResponseReturnValue:
    return _to_today(DAILY)


def _to_today(kind: Kind) -> ResponseReturnValue:
    # The server may not know the browser's time zone. The page is told that its day was a guess,
    # and static/js/daily.js moves on to the browser's own date if that differs.
    day = visitor.today()
    visitor.renew_cookie()
    session["guessed_day"] = day.isoformat()
    return redirect(links.daily_url(RoundCode.of_day(day, kind)))


@blueprint.get("/daily/zone")
def zone() -> ResponseReturnValue:
    """Where any page's script reports a time zone that the cookie does not have."""
    # If the page's cookie did not come back, the script must not come here again and again.
    mark = "#no-cookie" if session.new else ""
    visitor.renew_cookie()
    session["zone"] = request.args.get("name", "UTC")[:64]
    return redirect(addresses.return_url() + mark)
