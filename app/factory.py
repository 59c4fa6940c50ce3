"""Putting the site together."""

from flask import Flask
from jinja2 import StrictUndefined

from app import database
from app.account import preferences, profile, transfer
from app.clubs.pages import claims, managing, this_week
from app.clubs.pages import routes as clubs
from app.coaching import advice, analysing, drills, ranking, retry, review
from app.config import RESOURCES, Settings
from app.core.caddie import analysis
from app.core.caddie.par import par
from app.daily import routes as daily
from app.home import history, today
from app.leaderboard import routes as leaderboard
from app.models.transfers import has_recovery_link
from app.rounds import presses, starting
from app.rounds import routes as rounds
from app.table import grades, markup, sentences
from app.tour import routes as tour
from app.ways import titles
from app.web import (
    addresses,
    assets,
    converters,
    cookie,
    devices,
    errors,
    labels,
    language,
    limits,
    links,
    mangled,
    password,
    proxy,
    security,
    signed_out,
    visitor,
    zone,
)
from app.web import routes as web
from app.web.forms import KindForm

FEATURES = (
    *(rounds, presses, starting, daily, leaderboard, history, drills, today, tour),
    *(review, retry, analysing),
    *(clubs, claims, managing),
    *(profile, preferences, transfer),
    *(web, zone, errors),
)


def build(settings: Settings, secret_keys: list[str]) -> Flask:
    app = Flask("app", template_folder=RESOURCES / "templates", static_folder=None)
    newest_key, *older_keys = secret_keys
    app.config.update(SETTINGS=settings, SECRET_KEY=newest_key, SECRET_KEY_FALLBACKS=older_keys)
    database.init_app(app, settings.database_url)
    for part in (
        proxy,
        converters,
        cookie,
        devices,
        assets,
        security,
        language,
        limits,
        signed_out,
    ):
        part.init_app(app)
    if settings.password:
        app.register_blueprint(password.blueprint)
    mangled.init_app(app)  # after the password, since it may say that a round does not exist
    for feature in FEATURES:
        app.register_blueprint(feature.blueprint)
    _set_up_templates(app)
    return app


def _set_up_templates(app: Flask) -> None:
    jinja = app.jinja_env
    # No template has globals of its own, and Jinja's ChainMap for them slows every render.
    jinja.make_globals = lambda _own: jinja.globals  # type: ignore[method-assign, assignment]
    jinja.undefined = StrictUndefined
    jinja.trim_blocks = jinja.lstrip_blocks = True
    jinja.filters.update(number=labels.format_number, full_stop=sentences.full_stop)
    # A template calls these modules' functions by the names that Python does.
    modules = (addresses, advice, analysis, grades, labels, language, links, markup, proxy)
    for module in (*modules, ranking, sentences, this_week, titles, visitor):
        jinja.globals[module.__name__.rpartition(".")[2]] = module
    jinja.globals.update(
        now_ms=database.now_ms,
        cached=markup.cached,
        par=par,
        KindForm=KindForm,
        has_recovery_link=has_recovery_link,
    )
