"""Reading the fields of forms and addresses. One that makes no sense is a 400 that names it."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from typing import NoReturn
from urllib.parse import quote

from flask import abort, request, url_for
from flask_babel import _

from app.engine.cards import Card, UnknownCard
from app.engine.kinds import LENGTHS, Deals, Kind
from app.engine.position import PLAYS
from app.engine.rules import Rules
from app.play.actions import BUTTONS, MAX_PRESSES, PLAY, Action

MAX_DIGITS = 9  # so that every number fits the database's integers


def refuse(name: str) -> NoReturn:
    abort(
        400,
        _("The “%(name)s” field is missing or makes no sense, so nothing was changed.", name=name),
    )


class Fields:
    def __init__(self, values: Callable[[], Mapping[str, str]]) -> None:
        self._values = values

    def text(self, name: str, default: str = "") -> str:
        return self._values().get(name, default).strip()

    def number(self, name: str, default: int | None = None) -> int:
        digits = self._digits(name, "" if default is None else str(default))
        if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS):
            refuse(name)
        return int(digits)

    def choice(self, name: str, options: Collection[str], default: str = "") -> str:
        chosen = self.text(name, default).lower()
        if chosen not in options:
            refuse(name)
        return chosen

    def switch(self, name: str) -> bool:
        on, off = ("on", "1", "true", "yes"), ("", "off", "0", "false", "no")
        return self.choice(name, (*on, *off)) in on

    def kind(self) -> Kind:
        usual = Kind()
        return Kind(
            Rules(self.choice("rules", tuple(Rules), usual.rules)),
            Deals(self.choice("deals", tuple(Deals), usual.deals)),
            int(self.choice("holes", tuple(map(str, LENGTHS)), str(usual.holes))),
        )

    def _digits(self, name: str, default: str) -> str:
        return self.text(name, default)


class QueryFields(Fields):
    """An address may have come through a chat, so whatever is stuck on to a value is cut off."""

    def text(self, name: str, default: str = "") -> str:
        return re.split(r"\W", super().text(name, default), flags=re.ASCII)[0]

    def _digits(self, name: str, default: str) -> str:
        return re.split(r"\D", self.text(name) or default)[0]


form, query = Fields(lambda: request.form), QueryFields(lambda: request.args)


def actions() -> list[Action]:
    """What was pressed on a table: one button of a plain form, or the script's list of presses."""
    given = [name for name in ("presses", "card", "column", "action") if name in request.form]
    if len(given) != 1:
        refuse("action")
    if given == ["presses"]:
        presses = form.text("presses").split()
        if not 0 < len(presses) <= MAX_PRESSES:
            refuse("presses")
        # A press is a button's value, with a question mark if it is to ask first.
        return [_action("presses", each.rstrip("?"), each.endswith("?")) for each in presses]
    return [_action(given[0], form.text(given[0]), "ask" in request.args)]


def _action(field: str, value: str, asks_first: bool) -> Action:
    if field in ("presses", "action") and value.lower() in BUTTONS:
        return Action(value.lower(), asks_first=asks_first)
    if field in ("presses", "column") and value in tuple(PLAYS):
        return Action(PLAY, column=value)
    if field in ("presses", "card"):
        with suppress(UnknownCard):
            return Action(PLAY, card=Card.parse(value))
    refuse(field)


def batch_id() -> str:
    """The script's name for a list of presses, the same each time that it sends that list."""
    batch = form.text("batch")
    return batch if re.fullmatch(r"[a-z\d]{0,20}", batch, re.ASCII) else refuse("batch")


def current_url() -> str:
    search = quote(request.query_string, safe="=&%+")
    return quote(request.script_root + request.path) + (f"?{search}" if search else "")


def return_url() -> str:
    """The page that a form says it was on, so long as that is a page of this site."""
    back = request.values.get("back", "")
    is_ours = re.fullmatch(r"/(?!/)[\w.~%/?=&+-]*", back, re.ASCII)
    return back if is_ours else url_for("table.home")
