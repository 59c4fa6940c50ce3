"""What the cookie says about whoever is asking: their device, and what they have chosen."""

import secrets
from typing import NamedTuple

from flask import request, session

from app.engine.rules import Rules

THEMES = ("system", "light", "dark")


class Preferences(NamedTuple):
    theme: str = "system"
    mark: bool = False  # the playable cards
    four_colours: bool = False
    left_handed: bool = False
    sound: bool = False
    keys: bool = True
    rules: str = Rules.STANDARD.value  # these two for the next new round
    winnable: bool = False


def device() -> str:
    if "device" not in session:
        session.permanent = True
        session["device"] = secrets.token_hex(16)
    return str(session["device"])


def renew_cookie() -> None:
    """Start the cookie's 400 days again. Only whole pages do: moves and files set no cookie."""
    device()
    session.modified = True


def has_damaged_cookie() -> bool:
    return getattr(session, "is_damaged", False)


def preferences() -> Preferences:
    chosen = session.get("preferences", {})
    return Preferences(**{name: chosen[name] for name in Preferences._fields if name in chosen})


def remember(**choices: str | bool) -> None:
    session["preferences"] = session.get("preferences", {}) | choices


def uses_htmx() -> bool:
    return "HX-Request" in request.headers
