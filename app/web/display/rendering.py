"""Rendering a page. Its template gets the page's own values, and `site` for the frame."""

from dataclasses import dataclass

from flask import Flask, render_template, url_for
from jinja2 import StrictUndefined

from app.web.display import advice, labels, links, pieces, sentences
from app.web.display.clubs import names
from app.web.plumbing import fields, proxy, visitor
from app.web.plumbing.language import LANGUAGES, current_locale, language, locale
from app.web.plumbing.visitor import Preferences

# This reads each language's data, which the workers then share because they are forked later.
LANGUAGE_NAMES = {each: str(locale(each).language_name).capitalize() for each in LANGUAGES}


@dataclass(frozen=True, kw_only=True)
class Site:
    """What shared/base.html shows."""

    preferences: Preferences
    current_url: str
    table_url: str
    preview_url: str
    has_damaged_cookie: bool
    zone: str
    language: str
    locale: str  # for dates
    hour_cycle: str
    languages: dict[str, str]  # each by its own name


def init_app(app: Flask) -> None:
    jinja = app.jinja_env
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(
        against_par=sentences.against_par,
        cards_estimated=advice.cards_estimated,
        card_name=labels.card_name,
        day_and_time=labels.day_and_time,
        full_stop=sentences.full_stop,
        length_name=labels.length_name,
        moment=names.moment,
        round_title=labels.round_title,
        what_fits=pieces.what_fits,
        round_kind=labels.round_kind,
        month_name=labels.month_name,
        number=labels.format_number,
        rules_title=labels.rules_title,
    )
    jinja.globals.update(icon=pieces.icon, no_caddie=sentences.no_caddie, static=_static)


def render_page(template: str, **values: object) -> str:
    site = Site(
        preferences=visitor.preferences(),
        current_url=fields.current_url(),
        table_url=links.table_url(),
        preview_url=proxy.public_url("site.preview"),
        has_damaged_cookie=visitor.has_damaged_cookie(),
        zone=visitor.zone(),
        language=language().replace("_", "-"),
        locale=f"{current_locale().language}-{current_locale().territory}",
        hour_cycle=labels.hour_cycle(),
        languages=LANGUAGE_NAMES,
    )
    return render_template(template, site=site, **values)


def _static(filename: str) -> str:
    return url_for("static", filename=filename)
