"""The site: pages, which show what display gives them, over the plumbing that they share."""

from flask import Flask

from app.config import RESOURCES, Settings
from app.data_folder import secret_keys
from app.store import database
from app.web.display import rendering
from app.web.pages import (
    analysis,
    clubs,
    daily,
    drills,
    errors,
    history,
    leaderboard,
    password,
    preferences,
    profile,
    rounds,
    site,
    transfer,
)
from app.web.pages.review import retry, watching
from app.web.pages.table import presses
from app.web.pages.table import routes as table
from app.web.plumbing import assets, converters, cookie, language, limits, proxy, security, solving

PLAYING = (table, presses, rounds, daily, watching, retry, analysis, drills, leaderboard, clubs)
THE_REST = (history, profile, transfer, preferences, site, errors)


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
    for part in (proxy, converters, cookie, assets, security, language, limits, solving, rendering):
        part.init_app(app)
    for page in (*PLAYING, *THE_REST):
        app.register_blueprint(page.blueprint)
    if settings.password:
        app.register_blueprint(password.blueprint)
    return app
