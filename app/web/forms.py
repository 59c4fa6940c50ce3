"""What every form builds on. CSRFProtect has checked the token before any form is read."""

import secrets
from typing import Any, NoReturn, Self

import wtforms
from click import BOOL, BadParameter
from flask import abort, request
from flask_babel import _, gettext
from werkzeug.datastructures import MultiDict
from wtforms import HiddenField

from app.core import names
from app.core.engine.kinds import LENGTHS, OFFERED_DEALS, Deals, Kind
from app.core.engine.refusals import BadInput
from app.core.engine.rules import Rules
from app.web import mangled, visitor

LARGEST_NUMBER = 999_999_999  # so that every number fits the database's integers


class Form(wtforms.Form):
    @classmethod
    def from_post(cls) -> Self:
        return cls(request.form).or_400()

    @classmethod
    def from_query(cls) -> Self:
        form = cls()
        values = (
            (field.name, mangled.query_value(field.name, isinstance(field, NumberField)))
            for field in form
        )
        form.process(MultiDict(each for each in values if each[1]))
        return form.or_400()

    def or_400(self) -> Self:
        """Only a name can be wrong by a player's fault. That is left in `errors`, to be shown."""
        if not self.validate():
            for name in self.errors:
                if not (isinstance(self[name], NameField) and self[name].raw_data):
                    refuse(name)
        return self


def refuse(name: str) -> NoReturn:
    abort(
        400,
        _("The “%(name)s” field is missing or makes no sense, so nothing was changed.", name=name),
    )


def sentence(error: BadInput) -> str:
    return gettext(error.sentence, **error.facts)


class NumberField(wtforms.IntegerField):
    """WTForms' NumberRange makes a float of the number, which overflows for a very long one."""

    def __init__(self, most: int = LARGEST_NUMBER, **options: Any):
        super().__init__(**options)
        self.most = most

    def pre_validate(self, form: Form) -> None:
        if self.data is None or not 0 <= self.data <= self.most:
            raise wtforms.ValidationError(f"must be from 0 to {self.most}")


class ChoiceField(wtforms.RadioField):
    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([value.strip().lower() for value in valuelist])


class SwitchField(wtforms.BooleanField):
    """A checkbox. WTForms' own takes "off" for on."""

    def process_formdata(self, valuelist: list[str]) -> None:
        try:
            self.data = any(map(BOOL, valuelist))
        except BadParameter as error:
            raise ValueError(error.message) from None


class NameField(wtforms.StringField):
    """`data` is the name as it is stored, and the field shows it as it was typed."""

    data: Any

    def __init__(self, longest: int = names.MAX_LENGTH, is_needed: bool = True, **options: Any):
        super().__init__(**options)
        self.longest, self.is_needed = longest, is_needed

    def pre_validate(self, form: Form) -> None:
        try:
            self.data = names.tidy(self.data or "", self.longest)
            if not (self.data or (self.raw_data and not self.is_needed)):
                raise names.BadName("A name is needed.")
        except names.BadName as error:
            raise wtforms.ValidationError(sentence(error)) from None

    @property
    def typed(self) -> str:
        return str(self.raw_data[0] if self.raw_data else self.data or "")


class KindForm(Form):
    holes = ChoiceField(choices=list(map(str, LENGTHS)), coerce=int, default=9)
    deals = ChoiceField(choices=list(OFFERED_DEALS), coerce=Deals, default=Deals.ANY)
    rules = ChoiceField(choices=list(Rules), coerce=Rules, default=Rules.STANDARD)
    # With this nonce, the same form sent twice starts only one round, or one club.
    nonce = HiddenField(filters=[lambda nonce: nonce or secrets.token_hex(8)])

    @classmethod
    def as_last_chosen(cls) -> Self:
        return cls(obj=visitor.preferences().kind)

    @property
    def kind(self) -> Kind:
        return Kind(self.rules.data, self.deals.data, self.holes.data)


class AttemptForm(Form):
    attempt = NumberField(default=1)
