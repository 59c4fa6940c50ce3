"""Saving the look-and-feel settings, which live in the cookie."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from app.web.plumbing import fields, visitor

blueprint = Blueprint("preferences", __name__)

SWITCHES = ("mark", "four_colours", "left_handed", "large_text", "sound", "keys")


@blueprint.post("/settings")
def save() -> ResponseReturnValue:
    theme = fields.choice(request.form, "theme", visitor.THEMES)
    choices: dict[str, str | bool] = {name: fields.switch(request.form, name) for name in SWITCHES}
    choices["theme"] = theme
    # The script names the one that changed, so that an old tab does not put the others back.
    changed = fields.choice(request.form, "changed", ("", *choices))
    visitor.remember(**({changed: choices[changed]} if changed else choices))
    return ("", 204) if visitor.uses_htmx() else redirect(fields.way_back(), 303)
