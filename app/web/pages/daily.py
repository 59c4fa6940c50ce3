"""Finding the round of the day. The table itself is at `table.daily`."""

from flask import Blueprint, redirect, request, session, url_for
from flask.typing import ResponseReturnValue

from app.engine.code import RoundCode
from app.play import codes
from app.web.plumbing import fields, visitor

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily", strict_slashes=False)
def today() -> ResponseReturnValue:
    if asked := request.args.get("date"):
        return redirect(url_for("table.daily", code=codes.read_day(asked)))
    # The server may not know the browser's time zone. The page is told that its day was a guess,
    # and static/js/daily.js moves on to the browser's own date if that differs.
    day = visitor.now().date()
    visitor.renew_cookie()
    session["guessed_day"] = day.isoformat()
    return redirect(url_for("table.daily", code=RoundCode.of_day(day)))


@blueprint.get("/daily/zone")
def zone() -> ResponseReturnValue:
    """Where the script goes when a page's dates were worked out for another time zone."""
    visitor.renew_cookie()
    session["zone"] = request.args.get("name", "UTC")[:64]
    return redirect(fields.return_url())
