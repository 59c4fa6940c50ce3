"""What every request must pass, and the headers on every page."""

from flask import Flask, Response, abort, current_app, request, session
from flask_wtf.csrf import CSRFProtect

from app.config import Settings

MAX_BODY = 16 * 1024

POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'"
HEADERS = {
    "Referrer-Policy": "no-referrer",  # a transfer page's address is a secret
    "X-Content-Type-Options": "nosniff",
}
# Back and Forward must show the true position, not a remembered one.
UNCACHED = {
    "Cache-Control": "no-store",
    "Vary": "HX-Request, Cookie, Accept-Encoding, Accept-Language",
}


def init_app(app: Flask) -> None:
    app.config.update(
        # One byte spare: a chunked body is cut at the limit in silence, and that byte shows it.
        MAX_CONTENT_LENGTH=MAX_BODY + 1,
        WTF_CSRF_SECRET_KEY=[*app.config["SECRET_KEY_FALLBACKS"], app.config["SECRET_KEY"]],
        WTF_CSRF_TIME_LIMIT=None,  # people leave a game open overnight
        WTF_CSRF_SSL_STRICT=False,  # it wants a referrer, and these pages send none
    )
    app.before_request(_refuse_large_body)
    CSRFProtect(app)
    app.after_request(_add_headers)


def _refuse_large_body() -> None:
    if len(request.get_data()) > MAX_BODY:
        abort(413)


def _add_headers(response: Response) -> Response:
    if request.endpoint == "static" and response.status_code == 200:
        return response
    settings: Settings = current_app.config["SETTINGS"]
    framers = " ".join(settings.frame_ancestors) or "'none'"
    response.headers.extend(HEADERS)
    if "HX-Request" in request.headers:
        response.headers["Golf"] = "1"  # so that the page can tell our reply from a proxy's
    response.headers["Content-Security-Policy"] = f"{POLICY}; frame-ancestors {framers}"
    if settings.password or not _is_for_search_engines():
        response.headers["X-Robots-Tag"] = "noindex"
    if "Cache-Control" not in response.headers:
        response.headers.update(UNCACHED)
    return response


def _is_for_search_engines() -> bool:
    # Any other page may show a player's name. To someone without a cookie, home is a fresh deal.
    return request.endpoint == "site.help" or (request.endpoint == "table.home" and session.new)
