"""The signed cookie, which is a player's only key to their games.

Its name is `golf-` and a fingerprint of the secret key. Cookies ignore ports, so two installations
on one host would otherwise overwrite each other's; and after a start with the wrong key, everyone's
real cookie is still there when the right key comes back. Over HTTPS it gains the `__Secure-`
prefix, because browsers would let one Secure cookie block its plain namesake for good.
"""

from copy import deepcopy
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any

from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

from app.config import COOKIE_LIFETIME
from app.web import htmx, visitor
from app.web.proxy import cookie_path

SECURE = "__Secure-"


class PlayerSession(SecureCookieSession):
    is_damaged = False  # a cookie came, but could not be read


class PlayerCookie(SecureCookieSessionInterface):
    def get_cookie_name(self, app: Flask) -> str:
        return (SECURE if request.is_secure else "") + _name(app.config["SECRET_KEY"])

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_samesite(self, app: Flask) -> str:
        # A frame on another site is sent no Lax cookie, and browsers take None only over HTTPS.
        return "None" if app.config["SETTINGS"].frame_ancestors and request.is_secure else "Lax"

    def get_cookie_path(self, app: Flask) -> str:
        return cookie_path()

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        session = PlayerSession()
        for value in _cookie_values(app, request):
            try:
                return PlayerSession(deepcopy(_contents(app, value)))
            except BadData:
                session.is_damaged = True
        session.new = True
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Browsers leave our cookie out of a POST from another site, and would let a new one
        # replace it.
        if session.modified and (request.method != "POST" or not session.new):
            super().save_session(app, session, response)


def init_app(app: Flask) -> None:
    app.session_interface = PlayerCookie()
    app.after_request(_renew_with_each_page)
    app.config.update(
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFETIME,
        SESSION_REFRESH_EACH_REQUEST=False,
    )


def _renew_with_each_page(response: Response) -> Response:
    # Not with moves or files: a late reply would overwrite a newer change to the cookie.
    if response.status_code == 200 and response.mimetype == "text/html" and not htmx.is_asking():
        visitor.renew_cookie()
    return response


@lru_cache(maxsize=4096)  # every move of a round comes with the same cookie
def _contents(app: Flask, value: str) -> Any:
    serializer = PlayerCookie().get_signing_serializer(app)
    assert serializer is not None
    return serializer.loads(value)


def _cookie_values(app: Flask, request: Request) -> list[str]:
    names = map(_name, (app.config["SECRET_KEY"], *app.config["SECRET_KEY_FALLBACKS"]))
    return [
        value
        for name in names
        for prefix in (SECURE, "")
        for value in request.cookies.getlist(prefix + name)
    ]


@cache
def _name(key: str) -> str:
    return "golf-" + sha256(f"cookie name:{key}".encode()).hexdigest()[:6]
