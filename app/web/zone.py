"""Learning the browser's time zone, and making a page again if it went by another."""

from flask import Blueprint, Response, g, redirect, request, session
from flask.typing import ResponseReturnValue

from app.web import addresses, cookie, htmx, visitor

blueprint = Blueprint("zone", __name__)

# The cookie's keys for what a page says only once.
SAID_ONCE = (
    "_flashes",
    "met_caddie",
    "offered_club",
    "offered_home",
    "offered_recovery",
    "prizes_shown",
)


@blueprint.get("/daily/zone")
def report() -> ResponseReturnValue:
    """Any page's script comes here to report a time zone that the cookie does not have."""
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
