"""Golf Solitaire. docs/tour.md is a one-page guide to the code."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

    from app.config import Settings


def create_app(settings: "Settings | None" = None) -> "Flask":
    # Imported here, so that the engine and the solver can be used without loading the site.
    from app import factory
    from app.config import Settings
    from app.hosting import opening

    settings = settings or Settings.from_environment()
    return factory.build(settings, opening.prepare(settings))
