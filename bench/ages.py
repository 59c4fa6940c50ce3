"""What a page costs as its history grows: a club's, in one process and on SQLite."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from tempfile import TemporaryDirectory

from flask import Flask
from flask.testing import FlaskClient

from app import create_app
from app.config import Settings
from app.engine.kinds import Kind
from app.play.clubs import roster
from app.play.clubs.club import MAX_MEMBERS, Club, Options
from app.play.clubs.ledger import Finish
from app.store import players
from app.store.clubs import founding, ledgers
from app.store.database import db, now_ms
from app.store.schema import migrate
from bench.figures import summary

TOKEN, DEVICE = "0" * 32, "the visitor"


@contextmanager
def new_app() -> Iterator[Flask]:
    with TemporaryDirectory() as folder:
        app = create_app(Settings.from_environment({"GOLF_DATA_DIR": folder}))
        with app.app_context():
            migrate(db.engine)
        yield app


def fill_club(rounds: int) -> None:
    """A full club in one endless season, in which everyone plays every round."""
    options, random = (
        Options(Kind(), None, 0, counts_aided=False, gives_head_starts=True),
        Random(0),
    )
    club = Club.founded(token=TOKEN, name="Club", seed="seed", options=options, now=now_ms())
    founding.found(club, DEVICE, "Founder")
    with ledgers.editing(TOKEN) as edit:
        for number in range(1, MAX_MEMBERS):
            player = players.find_or_create(edit.connection, str(number))
            edit.ledger = roster.join(edit.ledger, player.id, f"Member {number}", edit.now)
    for _ in range(rounds):
        with ledgers.editing(TOKEN) as edit:
            finishes = [
                Finish(each, random.randint(20, 90), False) for each in edit.ledger.memberships
            ]
            edit.ledger = edit.ledger.with_finishes(finishes, edit.now).with_next_round(edit.now)


def visitor(app: Flask) -> FlaskClient:
    client = app.test_client()
    with client.session_transaction() as session:
        session["device"] = DEVICE
    return client


def timings(app: Flask, path: str) -> str:
    client, seconds = visitor(app), []
    for _ in range(41):
        began = time.process_time()
        assert client.get(path).status_code == 200
        seconds.append(time.process_time() - began)
    return summary(seconds[1:])


def main() -> None:
    for rounds in (5, 10, 520):
        with new_app() as app:
            with app.app_context():
                fill_club(rounds)
            print(f"A club after {rounds:5} rounds: {timings(app, f'/c/{TOKEN}')}")


if __name__ == "__main__":
    main()
