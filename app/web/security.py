"""What every request must pass, and the headers on every page."""

from flask import Flask, Response, abort, current_app, request, session
from flask_wtf.csrf import CSRFProtect

from app.config import Settings
from app.web import htmx

MAX_BODY = 16 * 1024

# It has no form-action: Chromium applies that to redirects too, so it would silently keep a form
# from reaching the sign-in page of a proxy.
POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'"
# Back and Forward must show the true position, not a remembered one.
UNCACHED = {
    "Cache-Control": "no-store",
    "Vary": "HX-Request, Cookie, Accept-Encoding, Accept-Language",
}


def init_app(app: Flask) -> None:
    app.config.update(
        # Werkzeug cuts a chunked body at this length silently, so one more byte shows the excess.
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
    response.headers["X-Content-Type-Options"] = "nosniff"
    if "Cache-Control" not in response.headers:
        response.headers.update(UNCACHED)
    response.headers["Golf"] = "1"  # so that scripts can tell our reply from a proxy's
    if not htmx.is_asking():  # a fragment needs no page headers
        response.headers.update(_page_headers())
    return response


def _page_headers() -> dict[str, str]:
    settings: Settings = current_app.config["SETTINGS"]
    framers = " ".join(settings.frame_ancestors) or "'none'"
    headers = {
        "Content-Security-Policy": f"{POLICY}; frame-ancestors {framers}",
        "Referrer-Policy": "no-referrer",  # a club's or a transfer's address is a secret
    }
    is_listed = _is_for_search_engines() and not settings.password
    return headers if is_listed else headers | {"X-Robots-Tag": "noindex"}


def _is_for_search_engines() -> bool:
    # Any other page may show a player's name. To someone without a cookie, home is a fresh deal.
    return request.endpoint == "web.help" or (request.endpoint == "rounds.home" and session.new)
