"""Golf Solitaire. docs/tour.md is a one-page guide to the code."""

from flask import Flask

from app import web
from app.config import RESOURCES, Settings
from app.data_folder import secret_keys
from app.store import database
from app.web.assets import static_url_path


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    app = Flask(
        __name__,
        template_folder=RESOURCES / "templates",
        static_folder=RESOURCES / "static",
        static_url_path=static_url_path(RESOURCES / "static"),
    )
    newest_key, *older_keys = secret_keys(settings)
    app.config.update(SETTINGS=settings, SECRET_KEY=newest_key, SECRET_KEY_FALLBACKS=older_keys)
    database.init_app(app, settings.database_url)
    web.init_app(app)
    return app
