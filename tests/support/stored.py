"""Reaching into the database: to check what a request did, or to skip ahead in a round."""

from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from flask import session
from sqlalchemy import Column, MetaData, Table, Text, delete, event, func, insert, select, update

from app.core.actions import PLAY, Action, apply
from app.core.engine.position import DRAW
from app.core.solver.courses import lay_out
from app.core.solver.hints import Solver
from app.database import db, engine_transaction
from app.models import queries
from app.models.games import SavedGame
from app.rounds.saving import save
from tests.support import tables
from tests.support.lines import CODE, greedy
from tests.support.tables import execute, fetch
from tests.support.waiting import finish_analyses


class RememberingSolver(Solver):
    best_score = staticmethod(cache(Solver().best_score))  # the tests play the same few rounds


SOLVER = RememberingSolver()
REVISION = Table("alembic_version", MetaData(), Column("version_num", Text))


def rows(app, table=tables.games):
    finish_analyses()  # or a finished round's row could change between two looks
    with app.app_context():
        return fetch(select(table).order_by(*table.primary_key))


def everything(app):
    """That is about players."""
    wanted = (table for table in tables.metadata.sorted_tables if table is not tables.secret_keys)
    return {(table.name, *row) for table in wanted for row in rows(app, table)}


def snapshot(app):
    every_table = (REVISION, *tables.metadata.sorted_tables)
    return {table: rows(app, table) for table in every_table}


def put_back(app, snapshot):
    """Replace every row, and have new rows numbered as they were after the snapshot."""
    with app.app_context(), engine_transaction(db.engine) as connection:
        for table in reversed(snapshot):
            connection.execute(delete(table))
        for table, kept in snapshot.items():
            if kept:
                connection.execute(insert(table), [row._asdict() for row in kept])
            if connection.dialect.name == "postgresql" and table.autoincrement_column is not None:
                following = max((row.id for row in kept), default=0) + 1
                sequence = func.pg_get_serial_sequence(table.name, "id")
                connection.execute(select(func.setval(sequence, following, False)))


@contextmanager
def statements(app):
    """Gives a list, to which each SQL statement is added as it is run."""
    seen = []

    def note(_connection, _cursor, statement, *_):
        seen.append(statement)

    with app.app_context():
        engine = db.engine
    event.listen(engine, "before_cursor_execute", note)
    try:
        yield seen
    finally:
        event.remove(engine, "before_cursor_execute", note)


def tamper(app, where=True, **columns):
    with app.app_context():
        execute(update(tables.games).where(where).values(columns))


def tamper_with_latest(app, **columns):
    tamper(app, tables.games.c.id == rows(app)[-1].id, **columns)


@contextmanager
def as_device(app, device):
    with app.test_request_context(method="POST"):
        session["device"] = device
        yield


def play_holes(app, device, code=CODE, holes=None, style=greedy, attempt=1):
    """Close some holes, or all, for a device, by the engine and the store but not the routes."""
    with as_device(app, device):
        saved = queries.find_for_a_move(device, code, attempt)
        saved = saved or SavedGame.begin(lay_out(code), attempt)
        game = saved.game
        for _ in range(code.holes if holes is None else holes):
            for move in style(game.hole.position):
                action = Action("draw") if move == DRAW else Action(PLAY, column=move)
                game = apply(action, game, SOLVER)
            game = apply(Action("next"), game, SOLVER)
        # A test may set up more rounds than a minute allows, and most need none of them analysed.
        with patch("app.web.limits.hit"), patch("app.coaching.queue.wake"):
            save(saved, game)
        return game
