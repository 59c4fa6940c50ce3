"""Every failure as a clear message and a way back: a page, or a notice if htmx was asking."""

from contextlib import suppress
from urllib.parse import quote

from flask import (
    Flask,
    Response,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import IntegrityError
from werkzeug.exceptions import BadHost, HTTPException, NotFound

from app.engine.code import BadCode
from app.store import database
from app.store.players import PlayerGone
from app.store.rows import UnreadableGame
from app.thinking import Busy
from app.web import links, visitor

TITLES = {
    400: "That did not work",
    403: "Not yet",
    404: "Out of bounds",
    409: "Two things at once",
    410: "That link is spent",
    413: "Too much to take in",
    422: "This game cannot be read",
    429: "Slow play, please",
    500: "A fault on our side",
    503: "Play is suspended",
}
# In place of Werkzeug's wording, where the code that refused the request gave none of its own.
DEFAULT_MESSAGES = {
    400: "The request was incomplete, so nothing was changed.",
    404: "There is nothing at this address.",
    405: "This address cannot be opened that way. Nothing was changed.",
    413: "The request was larger than 16 KB, so nothing was changed.",
    500: "Something went wrong here. The moves you made before this are saved.",
}


def init_app(app: Flask) -> None:
    app.before_request(_find_mangled_address)
    app.register_error_handler(HTTPException, _refused)
    app.register_error_handler(CSRFError, _unverified)
    app.register_error_handler(BadCode, _bad_code)
    app.register_error_handler(UnreadableGame, _unreadable)
    app.register_error_handler(Busy, _busy)
    for clash in (IntegrityError, PlayerGone):
        app.register_error_handler(clash, _clashed)
    for fault in database.FAULTS:
        app.register_error_handler(fault, _unavailable)


def _find_mangled_address() -> ResponseReturnValue | None:
    """A link in a message often takes the full stop or the bracket after it along."""
    if isinstance(request.routing_exception, NotFound) and request.method == "GET":
        tidy = "/" + request.path.strip("/\\.,;:!)]> ").lower()
        if current_app.url_map.bind("").test(tidy, "GET") and tidy != request.path:
            return redirect(request.script_root + quote(tidy))
    return None


def _refused(error: HTTPException) -> Response:
    if isinstance(error, BadHost):  # without a host no link can be made, and so no page
        return Response("That is not a host name.\n", 400, mimetype="text/plain")
    status, message = error.code or 500, error.description or ""
    if message == getattr(type(error), "description", None):
        message = DEFAULT_MESSAGES.get(status, message)
    response = _explain(status, message)
    response.headers.extend(
        (name, value) for name, value in error.get_headers() if name != "Content-Type"
    )
    return response


def _unverified(_error: CSRFError) -> Response:
    if visitor.has_damaged_cookie():
        reason = "Your browser’s cookie for this game is damaged. Reload to start afresh."
    elif session.new:
        reason = (
            "This game needs a cookie to know which cards are yours. Allow cookies, then reload."
        )
    else:
        reason = "That page is out of date, or was not sent from here. Reload it and try again."
    return _explain(400, f"Nothing was changed. {reason}")


def _bad_code(error: BadCode) -> Response:
    if isinstance(error, links.BadDay):
        return _explain(404, str(error), title="No such day", offer_today=True)
    typed = (request.view_args or {}).get("typed", "")
    return _explain(404, str(error), title="No such round", mistyped=typed[:40])


def _unreadable(error: UnreadableGame) -> Response:
    current_app.logger.error("%s", error)
    return _explain(
        422,
        "The saved copy of this round is damaged. It has been left as it is, so that whoever "
        "runs this site can look at it. Your other rounds are not affected.",
    )


def _clashed(_error: Exception) -> Response:
    return _explain(
        409,
        "Your data was changed from another tab or device at that very moment, so this was not "
        "done. Try it again.",
    )


def _busy(_error: Busy) -> Response:
    response = _explain(
        503, "The server is busy with other people’s deals. Try again in a moment.", title="Busy"
    )
    response.headers["Retry-After"] = "5"
    return response


def _unavailable(error: Exception) -> Response:
    if not database.is_outage(error):
        raise error  # a fault in a query, which Flask logs as it does any other bug
    database.log_outage(error)
    response = _explain(
        503, "The server cannot read or save games just now. Your earlier moves are safe."
    )
    response.headers["Retry-After"] = "5"
    return response


def _explain(status: int, message: str, title: str = "", **shown: object) -> Response:
    if visitor.uses_htmx():
        response = make_response(render_template("partials/notice.html", message=message), status)
        response.headers.update({"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"})
        return response
    page = render_template(
        "error.html",
        title=title or TITLES.get(status, TITLES[400]),
        message=message,
        back=_way_back(status),
        can_retry=status in (429, 503) and request.method == "GET",
        **shown,
    )
    return make_response(page, status)


def _way_back(status: int) -> str:
    """The round that the request was about, unless that round is itself the trouble."""
    if status != 422 and request.view_args and request.path.startswith("/r/"):
        with suppress(BadCode):
            return links.round_url(links.read_code(request.view_args["typed"]))
    return url_for("play.home") if status == 422 else links.table_url()
