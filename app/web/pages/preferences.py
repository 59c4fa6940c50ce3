"""Saving the look-and-feel settings, which live in the cookie."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from app.web.plumbing import fields, visitor
from app.web.plumbing.language import LANGUAGES

blueprint = Blueprint("preferences", __name__)

SWITCHES = ("mark", "to_come", "four_colours", "left_handed", "large_text", "sound", "keys")


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    theme = fields.form.choice("theme", visitor.THEMES)
    choices: dict[str, str | bool] = {name: fields.form.switch(name) for name in SWITCHES}
    choices["theme"] = theme
    if (language := request.form.get("language")) is not None:
        choices["language"] = (
            language if language in ("", *LANGUAGES) else fields.refuse("language")
        )
    # The script names the one that changed, so that an old tab does not put the others back.
    changed = fields.form.choice("changed", ("", *choices))
    visitor.remember(**({changed: choices[changed]} if changed else choices))
    if not visitor.uses_htmx():
        return redirect(fields.return_url(), 303)
    return "", 204
