"""What was pressed on a table."""

from contextlib import suppress
from functools import cached_property

from flask import request
from wtforms import StringField

from app.core.actions import BUTTONS, MAX_PRESSES, PLAY, Action
from app.core.engine.cards import Card, UnknownCard
from app.core.engine.position import PLAYS
from app.web.forms import Form, refuse


class PressForm(Form):
    """A plain form sends the one button that was pressed, and the script a list of presses."""

    card = StringField()
    column = StringField()
    action = StringField()
    presses = StringField()

    @cached_property
    def actions(self) -> list[Action]:
        sent = [
            each for each in (self.card, self.column, self.action, self.presses) if each.raw_data
        ]
        if len(sent) != 1:
            refuse("action")
        name, values = sent[0].name, sent[0].data.split()
        if not 0 < len(values) <= (MAX_PRESSES if name == "presses" else 1):
            refuse(name)
        return [_action(name, value) for value in values]


def _action(field: str, value: str) -> Action:
    # A question mark after a press, as `?ask` after the address, means that it is to ask first.
    asks_first, value = value.endswith("?") or "ask" in request.args, value.rstrip("?")
    if field in ("presses", "action") and value.lower() in BUTTONS:
        return Action(value.lower(), asks_first=asks_first)
    if field in ("presses", "column") and value in tuple(PLAYS):
        return Action(PLAY, column=value)
    if field in ("presses", "card"):
        with suppress(UnknownCard):
            return Action(PLAY, card=Card.parse(value))
    return refuse(field)
