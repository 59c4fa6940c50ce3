"""Every failure as a clear message and a way back: a page, or a notice if htmx was asking."""

import re
from contextlib import suppress

from flask import (
    Blueprint,
    Response,
    current_app,
    flash,
    make_response,
    redirect,
    render_template,
    request,
    session,
    url_for,
)
from flask.typing import ResponseReturnValue
from flask_babel import _
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost, HTTPException, NotFound

from app.background.jobs import Busy
from app.play.codes import BadDay
from app.store import database
from app.store.clubs.ledgers import NoSuchClub
from app.store.clubs.rows import UnreadableClub
from app.store.reviews import HoleNotClosed, NoSuchGame
from app.store.rows import UnreadableGame
from app.web.display import links, sentences
from app.web.display.forms import CodeForm
from app.web.display.rendering import render_page
from app.web.plumbing import visitor
from app.web.plumbing.converters import NoSuchRound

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
    """In place of Werkzeug's wording, where the code that refused the request gave none."""
    return {
        404: _("There is nothing at this address."),
        405: _("This address cannot be opened that way. Nothing was changed."),
        413: _("The request was larger than 16 KB, so nothing was changed."),
        500: _("Something went wrong here. The moves you made before this are saved."),
    }.get(status, _("The request was incomplete, so nothing was changed."))


@blueprint.before_app_request
def find_mangled_address() -> ResponseReturnValue | None:
    """A link in a message often takes the full stop, bracket or word after it along."""
    is_lost = isinstance(request.routing_exception, NotFound) or request.endpoint == "table.show"
    if is_lost and request.method in ("GET", "HEAD"):
        tidy = "/" + re.split(r"[^\w/-]", request.path, flags=re.ASCII)[0].strip("/_-")
        tidy = re.sub(r"^/(daily|short)[^/].*", r"/\1", tidy.lower())  # a word was run into it
        with suppress(HTTPException):
            endpoint, values = current_app.url_map.bind("").match(tidy, "GET")
            # The table reads its own links, and takes any other that begins like one.
            if endpoint != "table.show" and tidy != "/":
                return redirect(url_for(endpoint, **values))
    return None


@blueprint.app_errorhandler(HTTPException)
def http_error(error: HTTPException) -> Response:
    status, message = error.code or 500, error.description or ""
    if message == getattr(type(error), "description", None):
        message = _default_message(status)
    response = _explain(status, message)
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
    return _explain(400, " ".join((_("Nothing was changed."), reason)))


@blueprint.app_errorhandler(NoSuchRound)
def no_such_round(error: NoSuchRound) -> Response:
    if isinstance(error.fault, BadDay):
        return no_such_day(error.fault)
    message, form = sentences.bad_input(error.fault), CodeForm(text=error.text[:40])
    return _show(404, _("No such round"), message, form=form)


@blueprint.app_errorhandler(BadDay)
def no_such_day(error: BadDay) -> Response:
    return _show(
        404,
        _("No such day"),
        sentences.bad_input(error),
        onward=(_("Today’s round"), url_for("daily.short")),
    )


@blueprint.app_errorhandler(HoleNotClosed)
def hole_not_closed(error: HoleNotClosed) -> Response:
    return _show(
        403,
        _("Not yet"),
        _(
            "Hole %(number)s can be reviewed once you have played it and pressed Next hole.",
            number=error.number,
        ),
    )


@blueprint.app_errorhandler(NoSuchGame)
def no_such_game(_error: NoSuchGame) -> Response:
    return _explain(404, _("That game is not on this round’s leaderboard."))


@blueprint.app_errorhandler(UnreadableGame)
def unreadable(_error: UnreadableGame) -> Response:
    message = _(
        "The saved copy of this round is damaged. It has been left as it is, so that whoever "
        "runs this site can look at it. Your other rounds are not affected."
    )
    # Home, because the way back would lead to the same round.
    return _show(422, _("This game cannot be read"), message, back=url_for("table.home"))


@blueprint.app_errorhandler(NoSuchClub)
def no_such_club(_error: NoSuchClub) -> ResponseReturnValue:
    message = _("No club has this link. It may have been renewed, or the club closed.")
    if request.method == "POST":  # as after a double click on Close, so it leads on to what is left
        flash(message)
        return redirect(url_for("clubs.index"), 303)
    return _show(404, _("No such club"), message, onward=(_("Your clubs"), url_for("clubs.index")))


@blueprint.app_errorhandler(UnreadableClub)
def unreadable_club(_error: UnreadableClub) -> Response:
    message = _(
        "The saved copy of this club is damaged. It has been left as it is, so that whoever runs "
        "this site can look at it. Your rounds are not affected."
    )
    return _show(422, _("This club cannot be read"), message)


@blueprint.app_errorhandler(database.Conflict)
def conflict(_error: Exception) -> Response:
    return _explain(
        409,
        _(
            "Your data was changed from another tab or device at that very moment, so this was not "
            "done. Try it again."
        ),
    )


@blueprint.app_errorhandler(Busy)
def busy(_error: Busy) -> Response:
    return _explain(503, _("The server is busy with other people’s deals. Try again in a moment."))


def unavailable(error: Exception) -> Response:
    if not database.is_outage(error):
        raise error  # a fault in a query, which Flask logs as it does any other bug
    database.log_outage(error)
    return _explain(
        503, _("The server cannot read or save games just now. Your earlier moves are safe.")
    )


for fault in database.ERRORS:
    blueprint.app_errorhandler(fault)(unavailable)


def _explain(status: int, message: str) -> Response:
    if request.blueprint == "clubs" and (token := (request.view_args or {}).get("token")):
        onward = _("Back to the club"), url_for("clubs.show", token=token)
        return _show(status, _title(status), message, onward=onward)
    return _show(status, _title(status), message)


def _show(
    status: int,
    title: str,
    message: str,
    *,
    back: str = "",
    onward: tuple[str, str] | None = None,  # a better place than the table: its label and address
    form: CodeForm | None = None,
) -> Response:
    headers = {"Retry-After": "5"} if status == 503 else {}
    if visitor.uses_htmx():
        headers |= {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML"}
        return make_response(
            render_template("errors/notice.html", message=message), status, headers
        )
    page = render_page(
        "errors/page.html",
        title=title,
        message=message,
        back=back or _return_url(),
        can_retry=status in (429, 503) and request.method != "POST",
        onward=onward,
        form=form,
    )
    return make_response(page, status, headers)


def _return_url() -> str:
    """The round that the request was about, or else the table that was last seen."""
    code = (request.view_args or {}).get("code")
    attempt = request.args.get("attempt", 1, int)
    return links.round_url(code, attempt) if code else links.table_url()
