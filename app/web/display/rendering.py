"""Rendering a page. Its template gets the page's own view, and what surrounds every page."""

from typing import NamedTuple

from flask import Flask, render_template, url_for
from jinja2 import StrictUndefined

from app.engine.round import HOLES
from app.web.display import links, pieces, wording
from app.web.plumbing import fields, proxy, visitor
from app.web.plumbing.visitor import Preferences


class Site(NamedTuple):
    """What shared/base.html shows."""

    preferences: Preferences
    this_page: str
    table_url: str
    preview_url: str
    has_damaged_cookie: bool
    zone: str


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(counted=wording.counted, plain=wording.plain, to_par=wording.to_par)
    jinja.globals.update(HOLES=HOLES, icon=pieces.icon, static=_static)


def render_page(template: str, page: tuple[object, ...] = ()) -> str:
    site = Site(
        visitor.preferences(),
        fields.this_page(),
        links.table_url(),
        proxy.public_url("site.preview"),
        visitor.has_damaged_cookie(),
        visitor.zone(),
    )
    return render_template(template, page=page, site=site)


def _static(filename: str) -> str:
    return url_for("static", filename=filename)
