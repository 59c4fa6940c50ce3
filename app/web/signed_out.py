"""A browser that had shared a player's rounds, and has been signed out by another."""

from flask import Flask, g, request, session
from flask_babel import _

from app.models.players import Player
from app.web import htmx, visitor


class SignedOut(Exception):
    """The request was about rounds that this browser no longer has."""


def init_app(app: Flask) -> None:
    app.before_request(_note_for_the_page)


def is_signed_out() -> bool:
    """A browser stays signed out until it starts afresh, or accepts a new link."""
    return "is_shared" in session and Player.of(visitor.device()) is None


def refuse() -> None:
    if is_signed_out():
        raise SignedOut


def notice() -> str:
    return _(
        "Another of your browsers has signed this one out, or deleted your data. A new link from "
        "there brings your rounds back."
    )


def _note_for_the_page() -> None:
    """Every page says so, since any of them would otherwise look like a newcomer's."""
    is_page = request.method == "GET" and request.endpoint != "static" and not htmx.is_asking()
    g.signed_out_notice = notice() if is_page and is_signed_out() else ""
