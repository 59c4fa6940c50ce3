"""The signed cookie, which is a player's only key to their games.

A browser may hold several, since a new cookie must never overwrite one that was not sent:

- The name is `golf-` and a fingerprint of the secret key. Cookies ignore ports, so that keeps two
  installations on one host apart, and a start with the wrong key destroys nothing.
- Over HTTPS it gains the `__Secure-` prefix, because browsers would let one Secure cookie block its
  plain namesake for good.
- Where other sites may frame the game it ends in `-framed`, because such a frame is not sent the
  cookie from before that was allowed.

The one that was written last is the session. If they name different devices,
app/web/devices.py chooses among those.
"""

import time
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cache, lru_cache
from hashlib import sha256
from typing import Any, NamedTuple, cast

import flask
from flask import Flask, Request, Response, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData

from app.config import COOKIE_LIFETIME
from app.web import htmx, visitor
from app.web.proxy import cookie_path

SECURE, FRAMED = "__Secure-", "-framed"
OTHER_DEVICES_KEPT = 4


class Sent(NamedTuple):
    """A cookie that came with the request."""

    contents: dict[str, Any]
    is_secure: bool

    @property
    def device(self) -> str | None:
        return self.contents.get("device")

    @property
    def written_at(self) -> int:
        return int(self.contents.get("written_at", 0))


class PlayerSession(SecureCookieSession):
    sent: Sequence[Sent] = ()  # the latest first
    is_damaged = False  # a cookie came, but none could be read

    @property
    def devices(self) -> list[str]:
        """Every id by which the cookies that came have known this browser."""
        earlier = (each for sent in self.sent for each in sent.contents.get("other_devices", ()))
        return list(filter(None, dict.fromkeys((*(sent.device for sent in self.sent), *earlier))))

    def become(self, device: str) -> None:
        """Go on as that device, with what its own cookie holds if that came too."""
        if own := next((sent for sent in self.sent if sent.device == device), None):
            self.clear()
            self.update(deepcopy(own.contents))
        self["device"] = device


class PlayerCookie(SecureCookieSessionInterface):
    def get_cookie_name(self, app: Flask) -> str:
        name = (SECURE if request.is_secure else "") + _name(app.config["SECRET_KEY"])
        return name + FRAMED if _is_for_frames(app) else name

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_samesite(self, app: Flask) -> str:
        return "None" if _is_for_frames(app) else "Lax"

    def get_cookie_path(self, app: Flask) -> str:
        return cookie_path()

    def open_session(self, app: Flask, request: Request) -> PlayerSession:
        sent, is_damaged = [], False
        for name in _names(app):
            for value in request.cookies.getlist(name):
                try:
                    sent.append(Sent(_contents(app, value), name.startswith(SECURE)))
                except BadData:
                    is_damaged = True
        sent.sort(key=lambda each: -each.written_at)
        session = PlayerSession(deepcopy(sent[0].contents) if sent else None)
        session.sent, session.new, session.is_damaged = sent, not sent, is_damaged and not sent
        return session

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        # Browsers leave our cookie out of a POST from another site, and would let a new one
        # replace it.
        if session.modified and (request.method != "POST" or not session.new):
            _supersede_the_others(cast(PlayerSession, session))
            super().save_session(app, session, response)


def session() -> PlayerSession:
    return cast(PlayerSession, flask.session)


def _is_for_frames(app: Flask) -> bool:
    # A frame on another site is sent no Lax cookie, and browsers take None only over HTTPS.
    return bool(app.config["SETTINGS"].frame_ancestors and request.is_secure)


def _supersede_the_others(session: PlayerSession) -> None:
    # Two replicas' clocks may differ, so the time is at least that of the cookie that came.
    latest = session.sent[0].written_at if session.sent else 0
    session["written_at"] = max(time.time_ns() // 1_000_000, latest + 1)
    # A device that has no player now may have one again after a restore.
    if others := [each for each in session.devices if each != session.get("device")]:
        session["other_devices"] = others[:OTHER_DEVICES_KEPT]


def init_app(app: Flask) -> None:
    app.session_interface = PlayerCookie()
    app.after_request(_renew_with_each_page)
    app.config.update(
        PERMANENT_SESSION_LIFETIME=COOKIE_LIFETIME,
        SESSION_REFRESH_EACH_REQUEST=False,
    )


def _renew_with_each_page(response: Response) -> Response:
    # Moves and files do not renew it, since a late reply would overwrite a newer change.
    if response.status_code == 200 and response.mimetype == "text/html" and not htmx.is_asking():
        visitor.renew_cookie()
    return response


@lru_cache(maxsize=4096)  # a round's moves share a cookie, and reading it is 7% of a move
def _contents(app: Flask, value: str) -> Any:
    serializer = PlayerCookie().get_signing_serializer(app)
    assert serializer is not None
    return _migrated(serializer.loads(value))


def _migrated(contents: dict[str, Any]) -> dict[str, Any]:
    """No migration can reach a cookie, so one from an earlier release is changed as it is read."""
    chosen = contents.get("preferences", {})
    if "winnable" in chosen:  # up to 2.0.0, the deals were two booleans
        is_winnable, is_gentle = chosen.pop("winnable"), chosen.pop("gentle", False)
        chosen["deals"] = "gentle" if is_gentle else "winnable" if is_winnable else "any"
    return contents


def _names(app: Flask) -> Iterator[str]:
    for name in map(_name, (app.config["SECRET_KEY"], *app.config["SECRET_KEY_FALLBACKS"])):
        yield from (SECURE + name + FRAMED, SECURE + name, name)


@cache
def _name(key: str) -> str:
    return "golf-" + sha256(f"cookie name:{key}".encode()).hexdigest()[:6]
