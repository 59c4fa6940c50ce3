"""Reaching into the database: to check what a request did, or to skip ahead in a round."""

from sqlalchemy import select, update

from app.engine.game import Game
from app.engine.round import HOLES, Round
from app.store import games, models
from app.store.database import change, fetch
from app.web import solving
from tests.support.lines import CODE, greedy


def rows(app, table=models.games):
    with app.app_context():
        return fetch(select(table).order_by(*table.primary_key))


def tamper(app, where=True, **columns):
    with app.app_context():
        change(update(models.games).where(where).values(columns))


def play_holes(app, device, code=CODE, holes=HOLES, style=greedy, attempt=1):
    """Close some holes for a device, through the engine and the store but not the routes."""
    with app.test_request_context():
        if not games.load(device, code):
            games.create(device, Game(Round.begin(solving.course(code))))
        saved = games.load(device, code, attempt)
        game = saved.game
        for _ in range(holes):
            for move in style(game.hole.position):
                game = game.move(move)
            game = game.with_best(solving.best_score(game.hole.start)).next_hole()
        games.save(device, saved, game)
        return game
