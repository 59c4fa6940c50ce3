"""The closed hole that a review's address names, and the caddie's analysis of it."""

from contextlib import suppress

from flask import abort
from werkzeug.exceptions import TooManyRequests

from app.background.jobs import Busy
from app.background.process import CannotLoad
from app.engine.code import RoundCode
from app.play.study import Analysis
from app.store import analyses, reviews
from app.store.reviews import PlayedHole
from app.web.plumbing import fields, solving, visitor


def load_hole(code: RoundCode, number: int) -> PlayedHole:
    if number > code.holes:
        abort(404)
    game_id, attempt = fields.query.number("of", 0), fields.query.number("attempt", 1)
    return reviews.played_hole(visitor.device(), code, number, game_id, attempt)


def wait_for_analysis(played: PlayedHole) -> Analysis | None:
    """None if the caddie cannot work on this machine."""
    with suppress(CannotLoad):
        return _stored(played) or solving.study(played.hole).result().analysis
    return None


def analysis_if_ready(played: PlayedHole) -> Analysis | None:
    """For a page that opens without it. Asking sets the work going."""
    if stored := _stored(played):
        return stored
    with suppress(Busy, CannotLoad, TooManyRequests):  # whoever then waits for it is told
        job = solving.study(played.hole)
        return job.result().analysis if job.done() else None
    return None


def _stored(played: PlayedHole) -> Analysis | None:
    found = analyses.load(played.game_id)[played.number - 1 : played.number]
    return next((each for each in found if each.has_advice), None)
