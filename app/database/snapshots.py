"""A GET reads one snapshot of the database, so the same question always has the same answer."""

import time
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

from flask import has_request_context, request
from sqlalchemy import Connection, event
from sqlalchemy.orm import ORMExecuteState, Session

from app.config import sqlite_file
from app.database import db, postgres

TURN_SECONDS = 0.001
PAUSE_SECONDS = 1e-6  # after a sleep of no length, gevent would not look for new requests

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


@event.listens_for(db.session, "after_begin")
def _begin_snapshot(session: Session, _transaction: object, connection: Connection) -> None:
    """Everything on a page agrees, whatever is written while it is being made."""
    if has_request_context() and request.method == "GET":
        is_sqlite = sqlite_file(connection.engine.url)
        connection.exec_driver_sql("BEGIN" if is_sqlite else postgres.BEGIN_SNAPSHOT)
        session.info.update(answers={}, turn_began=time.perf_counter())


@event.listens_for(db.session, "do_orm_execute")
def _take_turns(statement: ORMExecuteState) -> None:
    """A worker's requests share one thread, so a long page lets them in between its statements."""
    info = statement.session.info
    if "answers" in info and time.perf_counter() - info["turn_began"] > TURN_SECONDS:
        time.sleep(PAUSE_SECONDS)
        info["turn_began"] = time.perf_counter()


@event.listens_for(db.session, "after_transaction_end")
def _end_snapshot(session: Session, _transaction: object) -> None:
    session.info.pop("answers", None)


def once_per_snapshot(ask: Callable[[Key], Answer]) -> Callable[[Key], Answer]:
    """Let several parts of a page ask for one thing, at the cost of one query."""

    @wraps(ask)
    def remembering(key: Key) -> Answer:
        if (ask, key) in db.session.info.get("answers", ()):
            return cast(Answer, db.session.info["answers"][ask, key])
        answer = ask(key)
        db.session.info.get("answers", {})[ask, key] = answer
        return answer

    return remembering
