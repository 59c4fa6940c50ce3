"""The fields that several features' forms have."""

import secrets
from typing import Self

from wtforms import HiddenField

from app.core.engine.kinds import LENGTHS, OFFERED_DEALS, Deals, Kind
from app.core.engine.rules import Rules
from app.web import visitor
from app.web.forms import ChoiceField, Form, NumberField


class KindForm(Form):
    holes = ChoiceField(choices=list(map(str, LENGTHS)), coerce=int, default=9)
    deals = ChoiceField(choices=list(OFFERED_DEALS), coerce=Deals, default=Deals.ANY)
    rules = ChoiceField(choices=list(Rules), coerce=Rules, default=Rules.STANDARD)
    # So that the same form sent twice starts one round, or one club.
    nonce = HiddenField(filters=[lambda nonce: nonce or secrets.token_hex(8)])

    @classmethod
    def as_last_chosen(cls) -> Self:
        return cls(obj=visitor.preferences().kind)

    @property
    def kind(self) -> Kind:
        return Kind(self.rules.data, self.deals.data, self.holes.data)


class AttemptForm(Form):
    attempt = NumberField(default=1)
