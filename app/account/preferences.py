"""Saving the look-and-feel settings, which live in the cookie."""

from flask import Blueprint, Response, request
from wtforms import SelectField, StringField

from app.web import addresses, htmx, visitor
from app.web.forms import ChoiceField, Form, SwitchField, refuse
from app.web.language import LANGUAGES

blueprint = Blueprint("preferences", __name__)


class PreferencesForm(Form):
    theme = ChoiceField(choices=list(visitor.THEMES))
    language = SelectField(choices=["", *LANGUAGES], default="")
    mark = SwitchField()
    to_come = SwitchField()
    four_colours = SwitchField()
    left_handed = SwitchField()
    large_text = SwitchField()
    sound = SwitchField()
    keys = SwitchField()
    # The script names those that changed, so that an old tab does not put the others back.
    changed = StringField(default="")


@blueprint.post("/settings")
def save() -> Response:
    choices = PreferencesForm.from_post().data
    changed = choices.pop("changed").split()
    if "language" not in request.form:
        del choices["language"]
    if not set(changed) <= set(choices):
        refuse("changed")
    visitor.remember(**{name: choices[name] for name in changed or choices})
    return htmx.render_or_redirect(lambda: Response(status=204), addresses.return_url())
