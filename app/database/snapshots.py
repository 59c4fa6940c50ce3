"""A GET reads one snapshot of the database, so the same question always has the same answer."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVar, cast

from flask import has_request_context, request
from sqlalchemy import Connection, event
from sqlalchemy.orm import Session

from app.config import sqlite_file
from app.database import db, postgres

Key = TypeVar("Key", bound=Hashable)
Answer = TypeVar("Answer")


@event.listens_for(db.session, "after_begin")
def _begin_snapshot(session: Session, _transaction: object, connection: Connection) -> None:
    """Everything on a page agrees, whatever is written while it is being made."""
    if has_request_context() and request.method == "GET":
        is_sqlite = sqlite_file(connection.engine.url)
        connection.exec_driver_sql("BEGIN" if is_sqlite else postgres.BEGIN_SNAPSHOT)
        session.info["answers"] = {}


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
