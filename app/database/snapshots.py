"""A GET reads one snapshot of the database, whatever is written while its page is being made.

So everything on the page agrees, no question need be asked twice, and the request can pause safely.
"""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from flask import has_request_context, request
from sqlalchemy import Connection, event
from sqlalchemy.orm import ORMExecuteState, Session

from app.config import sqlite_file
from app.database import db, postgres

TURN_SECONDS = 0.001
PAUSE_SECONDS = 1e-6  # gevent looks for new requests at once only if a sleep has some length

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


@dataclass
class _Snapshot:
    answers: dict[Hashable, Any] = field(default_factory=dict)
    turn_began: float = field(default_factory=time.perf_counter)


def _current() -> _Snapshot:
    """Outside a GET there is no snapshot. This is then a new one each time, which keeps nothing."""
    return db.session.info.get("snapshot") or _Snapshot()


@event.listens_for(db.session, "after_begin")
def _begin(session: Session, _transaction: object, connection: Connection) -> None:
    if has_request_context() and request.method == "GET":
        is_sqlite = sqlite_file(connection.engine.url)
        connection.exec_driver_sql("BEGIN" if is_sqlite else postgres.BEGIN_SNAPSHOT)
        session.info["snapshot"] = _Snapshot()


@event.listens_for(db.session, "after_transaction_end")
def _end(session: Session, _transaction: object) -> None:
    session.info.pop("snapshot", None)


@event.listens_for(db.session, "do_orm_execute")
def _take_turns(statement: ORMExecuteState) -> None:
    """A worker's requests share one thread, so a long page lets them in between its statements."""
    snapshot = statement.session.info.get("snapshot")
    if snapshot and time.perf_counter() - snapshot.turn_began > TURN_SECONDS:
        time.sleep(PAUSE_SECONDS)
        snapshot.turn_began = time.perf_counter()


def once_per_snapshot(ask: Callable[[Key], Answer]) -> Callable[[Key], Answer]:
    """Let several parts of a page ask for one thing, at the cost of one query."""

    @wraps(ask)
    def remembering(key: Key) -> Answer:
        answers = _current().answers
        answer: Answer = answers[ask, key] if (ask, key) in answers else ask(key)
        _current().answers[ask, key] = answer  # asking may have begun the snapshot
        return answer

    return remembering
