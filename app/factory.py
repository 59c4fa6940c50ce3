"""Putting the site together."""

from flask import Flask

from app import database, templating
from app.account import preferences, profile, transfer
from app.challenges import routes as challenges
from app.clubs.pages import claims, managing
from app.clubs.pages import routes as clubs
from app.coaching import analysing, drills, queue, retry, review
from app.config import RESOURCES, Settings
from app.daily import routes as daily
from app.home import history, today
from app.leaderboard import routes as leaderboard
from app.prizes import routes as prizes
from app.rounds import presses, starting
from app.rounds import routes as rounds
from app.tour import routes as tour
from app.web import (
    assets,
    converters,
    cookie,
    devices,
    errors,
    language,
    limits,
    mangled,
    password,
    proxy,
    security,
    signed_out,
    zone,
)
from app.web import routes as web

# Their hooks run in this order.
PLUMBING = (proxy, converters, cookie, devices, assets, security, language, limits, signed_out)
FEATURES = (
    *(rounds, presses, starting, daily, leaderboard, history, drills, today, tour, prizes),
    *(review, retry, analysing),
    *(challenges, clubs, claims, managing),
    *(profile, preferences, transfer),
    *(web, zone, errors),
)


def build(settings: Settings, secret_keys: list[str]) -> Flask:
    app = Flask("app", template_folder=RESOURCES / "templates", static_folder=None)
    newest_key, *older_keys = secret_keys
    app.config.update(SETTINGS=settings, SECRET_KEY=newest_key, SECRET_KEY_FALLBACKS=older_keys)
    database.init_app(app, settings.database_url)
    for part in PLUMBING:
        part.init_app(app)
    queue.init_app(app)
    if settings.password:
        app.register_blueprint(password.blueprint)
    mangled.init_app(app)  # after the password, since it may say that a round does not exist
    for feature in FEATURES:
        app.register_blueprint(feature.blueprint)
    templating.init_app(app)
    return app
