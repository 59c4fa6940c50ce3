"""Reading the fields of forms and addresses. One that makes no sense is a 400 that names it."""

import re
from collections.abc import Collection, Mapping
from typing import NoReturn
from urllib.parse import quote

from flask import abort, request, url_for
from flask_babel import _

from app.engine.cards import Card, UnknownCard
from app.engine.position import PLAYS
from app.play.actions import BUTTONS, PLAY, Action

MAX_DIGITS = 9  # so that every number fits the database's integers


def refuse(name: str) -> NoReturn:
    abort(
        400,
        _("The “%(name)s” field is missing or makes no sense, so nothing was changed.", name=name),
    )


def text(fields: Mapping[str, str], name: str, default: str = "") -> str:
    value = fields.get(name, default).strip()
    # An address may have come through a chat, with anything stuck on the end of it.
    return re.split(r"[^A-Za-z0-9_]", value)[0] if fields is request.args else value


def number(fields: Mapping[str, str], name: str, default: int | None = None) -> int:
    digits = text(fields, name, "" if default is None else str(default))
    if fields is request.args:
        digits = re.split(r"\D", digits)[0] if digits else str(default)
    if not (digits.isascii() and digits.isdigit() and len(digits) <= MAX_DIGITS):
        refuse(name)
    return int(digits)


def choice(
    fields: Mapping[str, str], name: str, options: Collection[str], default: str = ""
) -> str:
    chosen = text(fields, name, default).lower()
    if chosen not in options:
        refuse(name)
    return chosen


def switch(fields: Mapping[str, str], name: str) -> bool:
    on, off = ("on", "1", "true", "yes"), ("", "off", "0", "false", "no")
    return choice(fields, name, (*on, *off)) in on


def action(form: Mapping[str, str]) -> Action:
    """The button that was pressed on a table."""
    if sum(name in form for name in ("card", "column", "action")) > 1:
        refuse("action")
    if "card" in form:
        try:
            return Action(PLAY, card=Card.parse(form["card"]))
        except UnknownCard:
            refuse("card")
    if "column" in form:
        return Action(PLAY, column=choice(form, "column", tuple(PLAYS)))
    return Action(choice(form, "action", BUTTONS))


def current_url() -> str:
    query = quote(request.query_string, safe="=&%+")
    return quote(request.script_root + request.path) + (f"?{query}" if query else "")


def return_url() -> str:
    """The page that a form says it was on, so long as that is a page of this site."""
    back = request.values.get("back", "")
    is_ours = re.fullmatch(r"/(?!/)[\w.~%/?=&+-]*", back, re.ASCII)
    return back if is_ours else url_for("table.home")
