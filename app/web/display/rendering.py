"""Rendering a page. Its template gets the page's own view, and what surrounds every page."""

from typing import NamedTuple

from flask import Flask, render_template, url_for
from jinja2 import StrictUndefined

from app.engine.round import HOLES
from app.web.display import labels, links, pieces
from app.web.plumbing import fields, proxy, visitor
from app.web.plumbing.language import LANGUAGES, language, locale
from app.web.plumbing.visitor import Preferences

# This reads each language's data, which the workers then share because they are forked later.
LANGUAGE_NAMES = {each: str(locale(each).language_name).capitalize() for each in LANGUAGES}


class Site(NamedTuple):
    """What shared/base.html shows."""

    preferences: Preferences
    current_url: str
    table_url: str
    preview_url: str
    has_damaged_cookie: bool
    zone: str
    language: str
    languages: dict[str, str]  # each by its own name


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        card_name=labels.card_name,
        month_name=labels.month_name,
        number=labels.format_number,
        rules_title=labels.rules_title,
        to_par=labels.to_par,
    )
    jinja.globals.update(HOLES=HOLES, icon=pieces.icon, static=_static)


def render_page(template: str, page: tuple[object, ...] = ()) -> str:
    site = Site(
        visitor.preferences(),
        fields.current_url(),
        links.table_url(),
        proxy.public_url("site.preview"),
        visitor.has_damaged_cookie(),
        visitor.zone(),
        language().replace("_", "-"),
        LANGUAGE_NAMES,
    )
    return render_template(template, page=page, site=site)


def _static(filename: str) -> str:
    return url_for("static", filename=filename)
