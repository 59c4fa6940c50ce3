"""What every request must pass, and the headers on every page."""

from flask import Flask, Response, abort, g, request
from flask_wtf.csrf import CSRFProtect

MAX_BODY = 16 * 1024

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",  # a transfer page's address is a secret
    "X-Content-Type-Options": "nosniff",
}


def init_app(app: Flask) -> None:
    app.config.update(
        # One byte spare: a chunked body is cut at the limit in silence, and that byte shows it.
        MAX_CONTENT_LENGTH=MAX_BODY + 1,
        WTF_CSRF_SECRET_KEY=[*app.config["SECRET_KEY_FALLBACKS"], app.config["SECRET_KEY"]],
        WTF_CSRF_TIME_LIMIT=None,  # people leave a game open overnight
        WTF_CSRF_SSL_STRICT=False,  # it compares the Referer with a Host that proxies rewrite
    )
    app.before_request(_limit_body)
    CSRFProtect(app)
    app.before_request(_reuse_token)
    app.after_request(_add_headers)


def _limit_body() -> None:
    if request.method == "POST" and len(request.get_data()) > MAX_BODY:
        abort(413)


def _reuse_token() -> None:
    # The token that has just passed can go into the next form, which saves signing another.
    if g.get("csrf_valid") and (token := request.form.get("csrf_token")):
        g.csrf_token = token


def _add_headers(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        return response
    response.headers.extend(HEADERS)
    if "Cache-Control" not in response.headers:
        # Back and Forward must show the true position, not a remembered one.
        response.headers["Cache-Control"] = "no-store"
        response.vary.add("HX-Request")
    return response
