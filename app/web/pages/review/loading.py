"""The closed hole that a review's address names."""

from flask import abort

from app.engine.code import RoundCode
from app.store import reviews
from app.web.plumbing import fields, visitor


def load_hole(code: RoundCode, number: int) -> reviews.PlayedHole:
    if number > code.holes:
        abort(404)
    game_id, attempt = fields.query.number("of", 0), fields.query.number("attempt", 1)
    return reviews.played_hole(visitor.device(), code, number, game_id, attempt)
