"""Reading the fields of forms and addresses. One that makes no sense is a 400 that names it."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import NoReturn
from urllib.parse import quote

from flask import abort, request, url_for
from flask_babel import _

from app.engine.cards import Card, UnknownCard
from app.engine.kinds import LENGTHS, Deals, Kind
from app.engine.position import PLAYS
from app.engine.rules import Rules
from app.play.actions import BUTTONS, PLAY, Action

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


def action() -> Action:
    """The button that was pressed on a table."""
    if sum(name in request.form for name in ("card", "column", "action")) > 1:
        refuse("action")
    if "card" in request.form:
        try:
            return Action(PLAY, card=Card.parse(form.text("card")))
        except UnknownCard:
            refuse("card")
    if "column" in request.form:
        return Action(PLAY, column=form.choice("column", tuple(PLAYS)))
    return Action(form.choice("action", BUTTONS))


def current_url() -> str:
    search = quote(request.query_string, safe="=&%+")
    return quote(request.script_root + request.path) + (f"?{search}" if search else "")


def return_url() -> str:
    """The page that a form says it was on, so long as that is a page of this site."""
    back = request.values.get("back", "")
    is_ours = re.fullmatch(r"/(?!/)[\w.~%/?=&+-]*", back, re.ASCII)
    return back if is_ours else url_for("table.home")
