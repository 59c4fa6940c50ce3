"""Every failure as a clear message and a way back: a page, or a notice if htmx was asking.

A feature's own exceptions have their handlers in its blueprint, which call `show` or `explain`.
"""

from flask import (
    Blueprint,
    Response,
    flash,
    make_response,
    render_template,
    request,
    session,
    url_for,
)
from flask_babel import _
from flask_wtf.csrf import CSRFError
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm.exc import StaleDataError
from werkzeug.exceptions import BadHost, HTTPException

from app.background.jobs import Busy
from app.core.codes import BadDay
from app.core.engine.code import BadCode
from app.database import outages
from app.database.model import Damaged
from app.models.games import SavedGame
from app.models.players import DataDeleted
from app.models.queries import PracticeIsShut
from app.web import addresses, htmx, links, signed_out, visitor
from app.web.forms import sentence

blueprint = Blueprint("errors", __name__)


def _title(status: int) -> str:
    return {
        403: _("Not allowed"),
        404: _("Page not found"),
        409: _("Two things at once"),
        410: _("That link no longer works"),
        413: _("Too much to take in"),
        429: _("Too fast"),
        500: _("A fault on our side"),
        503: _("Back in a moment"),
    }.get(status, _("That did not work"))


def _default_message(status: int) -> str:
    """Our own wording replaces Werkzeug's, where the code that refused the request gave none."""
    return {
        404: _("There is nothing at this address."),
        405: _("This address cannot be opened that way. Nothing was changed."),
        413: _("The request was larger than 16 KB, so nothing was changed."),
        500: _("Something went wrong here. The moves you made before this are saved."),
    }.get(status, _("The request was incomplete, so nothing was changed."))


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description or ""
    if message == getattr(type(error), "description", None):
        message = _default_message(status)
    response = explain(status, message)
    response.headers.extend(
        (name, value) for name, value in error.get_headers() if name != "Content-Type"
    )
    return response


@blueprint.app_errorhandler(BadHost)
def bad_host(_error: BadHost) -> Response:
    # Without a host no link can be made, and so no page.
    return Response("That is not a host name.\n", 400, mimetype="text/plain")


@blueprint.app_errorhandler(CSRFError)
def csrf_failed(_error: CSRFError) -> Response:
    if visitor.has_damaged_cookie():
        reason = _("Your browser’s cookie for this game is damaged. Reload to start afresh.")
    elif session.new:
        reason = _(
            "This game needs a cookie to know which cards are yours. Allow cookies, then reload."
        )
    else:
        reason = _("That page is out of date, or was not sent from here. Reload it and try again.")
    return explain(400, " ".join((_("Nothing was changed."), reason)))


@blueprint.app_errorhandler(BadCode)
def no_such_round(error: BadCode) -> Response:
    return show(404, _("No such round"), sentence(error), typed_code=request.path[3:43])


@blueprint.app_errorhandler(BadDay)
def no_such_day(error: BadDay) -> Response:
    return show(
        404,
        _("No such day"),
        sentence(error),
        onward=(_("Today’s round"), url_for("daily.today")),
    )


@blueprint.app_errorhandler(PracticeIsShut)
def practice_is_shut(error: PracticeIsShut) -> Response:
    if error.code.kind.is_lone_hole:  # the course itself is the way to that hole
        flash(_("A first attempt takes the holes in order. After that, each can be played alone."))
        return htmx.redirect(links.round_url(error.code.whole))
    message = _("This practice opens once you have finished the attempt that counts.")
    return show(403, _("Not yet"), message, back=links.round_url(error.code))


@blueprint.app_errorhandler(Damaged)
def damaged(error: Damaged) -> Response:
    message = _(
        "The saved copy is damaged. It has been left as it is, so that whoever runs this site can "
        "look at it. Nothing else is affected."
    )
    is_a_game = isinstance(error.row, SavedGame)
    title = _("This game cannot be read") if is_a_game else _("This club cannot be read")
    # Home, because the way back might lead to the same round.
    return show(422, title, message, back=url_for("rounds.home"))


@blueprint.app_errorhandler(IntegrityError)
@blueprint.app_errorhandler(StaleDataError)
def conflict(_error: Exception) -> Response:
    return explain(
        409,
        _(
            "Your data was changed from another tab or device at that very moment, so this was not "
            "done. Try it again."
        ),
    )


@blueprint.app_errorhandler(DataDeleted)
def deleted_device(error: DataDeleted) -> Response:
    visitor.reset_session()  # in case the reply that should have done so was lost
    return conflict(error)


@blueprint.app_errorhandler(signed_out.SignedOut)
def is_signed_out(_error: signed_out.SignedOut) -> Response:
    return show(403, _("Signed out"), signed_out.notice())


@blueprint.app_errorhandler(Busy)
def busy(_error: Busy) -> Response:
    return explain(503, _("The server is busy with other people’s deals. Try again in a moment."))


def unavailable(error: Exception) -> Response:
    if not outages.is_outage(error):
        raise error  # a fault in a query, which Flask logs as it does any other bug
    outages.note_outage(error)
    return explain(
        503, _("The server cannot read or save games just now. Your earlier moves are safe.")
    )


for fault in outages.ERRORS:
    blueprint.app_errorhandler(fault)(unavailable)


def explain(status: int, message: str) -> Response:
    if request.path.startswith("/c/") and (token := (request.view_args or {}).get("token")):
        onward = _("Back to the club"), url_for("clubs.show", token=token)
        return show(status, _title(status), message, onward=onward)
    return show(status, _title(status), message)


def show(
    status: int,
    title: str,
    message: str,
    *,
    back: str = "",
    onward: tuple[str, str] | None = None,  # a better place than the table: its label and address
    typed_code: str = "",
) -> Response:
    if _is_refused_as_a_stranger(status) and signed_out.is_signed_out():
        # The round or the club was theirs, so any other reason would mislead them.
        title, message = _("Signed out"), signed_out.notice()
    headers = {"Retry-After": "5"} if status == 503 else {}
    if htmx.is_asking():
        headers |= {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"}
        return make_response(render_template("web/notice.html", message=message), status, headers)
    page = render_template(
        "web/error.html",
        title=title,
        message=message,
        back=back or _return_url(),
        can_retry=status in (429, 503) and request.method != "POST",
        onward=onward,
        typed_code=typed_code,
    )
    return make_response(page, status, headers)


def _is_refused_as_a_stranger(status: int) -> bool:
    if "code" in (request.view_args or {}):
        return status in (403, 404)
    return status == 403 and request.path.startswith("/c/")


def _return_url() -> str:
    """The page that the form was on, the round that it was about, or the table last seen."""
    if "back" in request.args:
        return addresses.return_url()
    code = (request.view_args or {}).get("code")
    attempt = request.args.get("attempt", 1, int)
    return links.round_url(code, attempt) if code else links.table_url()
