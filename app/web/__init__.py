"""The site: one blueprint for each part of it, and the plumbing that they share."""

from flask import Flask

from app.config import RESOURCES, Settings
from app.data_folder import secret_keys
from app.store import database
from app.web import (
    assets,
    daily,
    errors,
    gate,
    guards,
    history,
    limits,
    play,
    preferences,
    profile,
    proxy,
    retry,
    review,
    rounds,
    sessions,
    site,
    templating,
    transfer,
)


def create_app(settings: Settings) -> Flask:
    app = Flask(
        "app",
        template_folder=RESOURCES / "templates",
        static_folder=RESOURCES / "static",
        static_url_path=assets.static_url_path(RESOURCES / "static"),
    )
    newest_key, *older_keys = secret_keys(settings)
    app.config.update(SETTINGS=settings, SECRET_KEY=newest_key, SECRET_KEY_FALLBACKS=older_keys)
    database.init_app(app, settings.database_url)
    for plumbing in (proxy, sessions, assets, guards, limits, templating, errors):
        plumbing.init_app(app)
    for part in (play, rounds, daily, review, retry, history, profile, transfer, preferences, site):
        app.register_blueprint(part.blueprint)
    if settings.password:
        app.register_blueprint(gate.blueprint)
    return app
