"""What the cookie says about whoever is asking: their device, and what they have chosen."""

import secrets
from collections.abc import Iterator
from datetime import date, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from flask import request, session

from app.engine.code import RoundCode
from app.engine.kinds import Deals, Kind
from app.engine.rules import Rules
from app.play import codes
from app.play.clubs.schedule import zone_names

THEMES = ("system", "light", "dark")


class Preferences(NamedTuple):
    theme: str = "system"
    language: str = ""  # the browser's own
    mark: bool = False  # the playable cards
    to_come: bool = False  # show the ranks in the stock
    four_colours: bool = False
    left_handed: bool = False
    large_text: bool = False
    sound: bool = False
    keys: bool = True
    rules: str = Rules.STANDARD.value  # this and the rest are the kind of the next new round
    winnable: bool = False
    gentle: bool = False
    holes: int = 9

    @property
    def kind(self) -> Kind:
        deals = Deals.GENTLE if self.gentle else Deals.WINNABLE if self.winnable else Deals.ANY
        return Kind(Rules(self.rules), deals, self.holes)


def device() -> str:
    if "device" not in session:
        session.permanent = True
        session["device"] = secrets.token_hex(16)
    return str(session["device"])


def renew_cookie() -> None:
    """Start the cookie's 400 days again."""
    device()
    session.modified = True


def reset_session() -> None:
    """Become a new device with no preferences, still admitted to a private site."""
    # The token stays too, or the second half of a double click would be refused as a forgery.
    for key in set(session) - {"admitted", "csrf_token", "zone"}:
        del session[key]
    renew_cookie()


def has_damaged_cookie() -> bool:
    return getattr(session, "is_damaged", False)


def preferences() -> Preferences:
    chosen = session.get("preferences", {})
    return Preferences(**{name: chosen[name] for name in Preferences._fields if name in chosen})


def remember(**choices: str | int) -> None:
    session["preferences"] = session.get("preferences", {}) | choices


def remember_kind(kind: Kind) -> None:
    winnable, gentle = kind.deals is Deals.WINNABLE, kind.deals is Deals.GENTLE
    remember(rules=kind.rules.value, winnable=winnable, gentle=gentle, holes=kind.holes)


def new_codes(occasion: str) -> Iterator[RoundCode]:
    """Rounds of the kind that the visitor chose: the same ones for the same occasion."""
    return codes.new_codes(f"{device()} {occasion}", preferences().kind)


def zone() -> str:
    """The name of the browser's time zone, once a script has told us."""
    return str(session.get("zone", "UTC"))


def known_zone() -> str:
    """The cookie holds whatever the browser said."""
    return zone() if zone() in zone_names() else "UTC"


def now() -> datetime:
    """By the visitor's own clock."""
    return datetime.now(ZoneInfo(known_zone()))


def today() -> date:
    return now().date()


def has_seen_guide() -> bool:
    return "taught" in session


def dismiss_guide() -> None:
    session["taught"] = True


def remember_table(code: RoundCode, attempt: int) -> None:
    session["table"] = [str(code), attempt]


def last_table() -> tuple[RoundCode, int] | None:
    seen = session.get("table")
    return (RoundCode.parse(seen[0]), seen[1]) if seen else None


def uses_htmx() -> bool:
    return "HX-Request" in request.headers
