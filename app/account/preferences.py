"""Saving the look-and-feel settings, which live in the cookie."""

from flask import Blueprint, Response, request
from wtforms import SelectField, StringField

from app.prizes import looks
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
    card_back = StringField()
    table = StringField()
    # The script names those that changed, so that an old tab does not put the others back.
    changed = StringField(default="")


@blueprint.post("/settings")
def save() -> Response:
    choices = PreferencesForm.from_post().data
    changed = choices.pop("changed").split()
    for name in {"language", "card_back", "table"} - set(request.form):
        del choices[name]
    if not set(changed) <= set(choices):
        refuse("changed")
    chosen = {name: choices[name] for name in changed or choices}
    _refuse_looks_not_won(chosen)
    visitor.remember(**chosen)
    return htmx.render_or_redirect(lambda: Response(status=204), addresses.return_url())


def _refuse_looks_not_won(chosen: dict[str, str]) -> None:
    names = chosen.keys() & {"card_back", "table"}
    choices = looks.choices(visitor.device()) if names else {}
    for name in names:
        won = [look.name for look in choices.get(name, ())]
        if chosen[name] not in (*won, getattr(visitor.Preferences(), name)):
            refuse(name)


@blueprint.get("/settings/looks")
def show_looks() -> Response:
    """Settings asks for these when it is opened, so that no other page need look them up."""
    return htmx.render(
        "account/looks_page.html",
        "account/looks.html",
        choices=looks.choices(visitor.device()),
        preferences=visitor.preferences(),
    )
