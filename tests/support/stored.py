"""Reaching into the database: to check what a request did, or to skip ahead in a round."""

from functools import cache

from sqlalchemy import select, update

from app.engine.game import Game
from app.engine.position import DRAW
from app.engine.round import Round
from app.play.actions import PLAY, Action, apply
from app.play.solving import Solver
from app.store import games, tables
from app.store.database import execute, fetch
from tests.support.lines import CODE, greedy


class RememberingSolver(Solver):
    best_score = staticmethod(cache(Solver().best_score))  # the tests play the same few rounds


SOLVER = RememberingSolver()


def rows(app, table=tables.games):
    with app.app_context():
        return fetch(select(table).order_by(*table.primary_key))


def everything(app):
    return {
        (table.name, *row) for table in tables.metadata.sorted_tables for row in rows(app, table)
    }


def tamper(app, where=True, **columns):
    with app.app_context():
        execute(update(tables.games).where(where).values(columns))


def play_holes(app, device, code=CODE, holes=None, style=greedy, attempt=1):
    """Close some holes, or all, for a device, by the engine and the store but not the routes."""
    with app.app_context():
        if not games.load(device, code):
            games.create(device, Game(Round.begin(SOLVER.course(code))))
        saved = games.load(device, code, attempt)
        game = saved.game
        for _ in range(code.holes if holes is None else holes):
            for move in style(game.hole.position):
                action = Action("draw") if move == DRAW else Action(PLAY, column=move)
                game = apply(action, game, SOLVER)
            game = apply(Action("next"), game, SOLVER)
        games.save(device, saved, game)
        return game
