"""The site: one blueprint for each part of it, and the plumbing that they share."""

from flask import Flask

from app.web import (
    assets,
    daily,
    errors,
    guards,
    history,
    limits,
    play,
    profile,
    proxy,
    retry,
    review,
    rounds,
    sessions,
    settings,
    site,
    templating,
    transfer,
)


def init_app(app: Flask) -> None:
    for plumbing in (proxy, sessions, assets, guards, limits, templating, errors):
        plumbing.init_app(app)
    for part in (play, rounds, daily, review, retry, history, profile, transfer, settings, site):
        app.register_blueprint(part.blueprint)
