"""What the cookie says about whoever is asking: their device, and what they have chosen."""

import secrets
from collections.abc import Iterator
from datetime import date, datetime
from hashlib import sha256
from typing import NamedTuple
from zoneinfo import ZoneInfo

from flask import g, session

from app.core import codes
from app.core.calendar import zone_names
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules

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
    card_back: str = "argyle"
    table: str = "green"
    # The kind of the next new round:
    rules: str = Rules.STANDARD.value
    deals: str = Deals.GENTLE.value
    holes: int = 9

    @property
    def has_looks(self) -> bool:
        """Whether the card back or the table is one that was won."""
        return (self.card_back, self.table) != (Preferences().card_back, Preferences().table)

    @property
    def kind(self) -> Kind:
        return Kind(Rules(self.rules), Deals(self.deals), self.holes)


def device() -> str:
    if "device" not in session:
        session.permanent = True
        session["device"] = secrets.token_hex(16)
    return str(session["device"])


def other_players() -> set[int]:
    """The ids of any other players whose keys are in this browser's cookies."""
    return set(g.get("other_players", ()))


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
    remember(rules=kind.rules.value, deals=kind.deals.value, holes=kind.holes)


def new_codes(occasion: str, kind: Kind | None = None) -> Iterator[RoundCode]:
    """Rounds of that kind, or of the one last chosen: the same ones for the same occasion."""
    return codes.new_codes(f"{device()} {occasion}", kind or preferences().kind)


def zone() -> str:
    """The name of the browser's time zone, once a script has told us."""
    return str(session.get("zone", "UTC"))


def known_zone() -> str:
    """The cookie holds whatever the browser said."""
    return zone() if zone() in zone_names() else "UTC"


def now() -> datetime:
    """The time in the visitor's zone. A page that asks is made again if the zone proves wrong."""
    g.is_dated = True
    return datetime.now(ZoneInfo(known_zone()))


def today() -> date:
    return now().date()


def guess_today() -> date:
    """The day to redirect to, although the server may not know the browser's time zone.

    The page is told of the guess, and static/js/daily.js moves on if the browser's date differs.
    """
    day = today()
    renew_cookie()
    session["guessed_day"] = day.isoformat()
    return day


def has_seen_guide() -> bool:
    return "taught" in session


def dismiss_guide() -> None:
    session["taught"] = True


def is_first_time(key: str) -> bool:
    """Whether this browser has yet to be told that. Asking notes in the cookie that it has been."""
    is_first = key not in session
    session[key] = True
    return is_first


def remember_table(code: RoundCode, attempt: int) -> None:
    session["table"] = [str(code), attempt]


def last_table() -> tuple[RoundCode, int] | None:
    seen = session.get("table")
    return (RoundCode.parse(seen[0]), seen[1]) if seen else None


def storage_key(*facts: object) -> str:
    """Under which the browser keeps one table's unsent presses."""
    return sha256(repr((device(), *map(str, facts))).encode()).hexdigest()[:16]
