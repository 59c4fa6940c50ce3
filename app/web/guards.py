"""What every request must pass, and the headers on every page."""

from functools import lru_cache

from flask import Flask, Response, abort, current_app, g, request, session
from flask_wtf.csrf import CSRFError, generate_csrf, validate_csrf
from wtforms import ValidationError

from app.config import Settings

MAX_BODY = 16 * 1024
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")

POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
HEADERS = {
    "Referrer-Policy": "no-referrer",  # a transfer page's address is a secret
    "X-Content-Type-Options": "nosniff",
}
# Back and Forward must show the true position, not a remembered one.
UNCACHED = {"Cache-Control": "no-store", "Vary": "HX-Request, Cookie, Accept-Encoding"}


def init_app(app: Flask) -> None:
    app.config.update(
        # One byte spare: a chunked body is cut at the limit in silence, and that byte shows it.
        MAX_CONTENT_LENGTH=MAX_BODY + 1,
        WTF_CSRF_SECRET_KEY=[*app.config["SECRET_KEY_FALLBACKS"], app.config["SECRET_KEY"]],
        WTF_CSRF_TIME_LIMIT=None,  # people leave a game open overnight
    )
    app.jinja_env.globals["csrf_token"] = generate_csrf
    app.before_request(_check_form)
    app.after_request(_add_headers)


def _check_form() -> None:
    if request.method in SAFE_METHODS or request.routing_exception:
        return
    if len(request.get_data()) > MAX_BODY:
        abort(413)
    token = request.form.get("csrf_token", "")
    _check_token(token, session.get("csrf_token"))
    g.csrf_token = token  # the next form gets the same one, which saves signing another


@lru_cache(maxsize=4096)
def _check_token(token: str, _expected: str | None) -> None:
    # The same pair comes with move after move. Only a pair that passes is remembered.
    try:
        validate_csrf(token)
    except ValidationError:
        raise CSRFError from None


def _add_headers(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        return response
    settings: Settings = current_app.config["SETTINGS"]
    framers = " ".join(settings.frame_ancestors) or "'none'"
    response.headers.extend(HEADERS)
    response.headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors {framers}"
    if settings.password or not _is_for_search_engines():
        response.headers["X-Robots-Tag"] = "noindex"
    if "Cache-Control" not in response.headers:
        response.headers.update(UNCACHED)
    return response


def _is_for_search_engines() -> bool:
    # Any other page may show a player's name. To someone without a cookie, home is a fresh deal.
    return request.endpoint == "site.help" or (request.endpoint == "play.home" and session.new)
