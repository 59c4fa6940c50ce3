"""Finding today's round."""

from flask import Blueprint, Response, g, redirect, request, session
from flask.typing import ResponseReturnValue

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.web import addresses, cookie, htmx, links, visitor

blueprint = Blueprint("daily", __name__)

# The cookie's keys for what a page says only once.
SAID_ONCE = ("_flashes", "met_caddie", "offered_home", "offered_recovery")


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
    if "again" in request.args:
        for key, value in session.pop("before_page", {}).items():
            session.pop(key, None)
            session.update({} if value is None else {key: value})
    return redirect(addresses.return_url() + mark)


@blueprint.after_app_request
def _note_what_was_said(response: Response) -> Response:
    """A page with dates on it is made again if its zone was wrong, and must say the same things."""
    if g.get("is_dated") and response.status_code == 200 and not htmx.is_asking():
        sent = cookie.session().sent
        before = {key: sent[0].contents.get(key) if sent else None for key in SAID_ONCE}
        session.pop("before_page", None)
        if changed := {key: value for key, value in before.items() if value != session.get(key)}:
            session["before_page"] = changed
    return response
