"""What a page costs as its history grows: a club's, and Your rounds. On SQLite, in one process."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date, timedelta
from random import Random
from tempfile import TemporaryDirectory

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import insert, select

from app import create_app
from app.config import Settings
from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.kinds import Kind
from app.engine.round import Course, Round
from app.engine.rules import Rules
from app.play.actions import PLAY, Action, apply
from app.play.clubs import roster
from app.play.clubs.club import MAX_MEMBERS, Club, Options
from app.play.clubs.ledger import Finish
from app.play.solving import Solver
from app.store import games, players, tables
from app.store.clubs import founding, ledgers
from app.store.database import db, now_ms, transaction
from app.store.rows import statistics_columns
from app.store.schema import migrate
from bench.figures import summary

TOKEN, DEVICE = "0" * 32, "the visitor"
VIEWS = 100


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


def fill_history(rounds: int) -> None:
    """Copies of one finished game: a daily for each of as many days, and as many other rounds."""
    game, solver = Game(Round.begin(Course(RoundCode(Rules.STANDARD, 0)))), Solver()
    games.create(DEVICE, game)
    saved = games.load(DEVICE, game.code)
    assert saved
    while not game.round.is_finished:
        plays, is_over = game.hole.position.plays, game.hole.position.is_over
        press = Action(PLAY, column=plays[0]) if plays else Action("next" if is_over else "draw")
        game = apply(press, game, solver)
    games.save(DEVICE, saved, game)
    with transaction() as connection:
        row = connection.execute(select(tables.games)).one()._asdict()
        for n in range(1, rounds):
            day = date(2026, 1, 1) - timedelta(days=n // 2)
            code = RoundCode.of_day(day) if n % 2 else RoundCode(Rules.STANDARD, n)
            copy = {"id": n + 1, "code": str(code), "finished_at": row["finished_at"] - n}
            copy |= statistics_columns(code, game.round.closed, game.pars)
            connection.execute(insert(tables.games), row | copy)


def visitor(app: Flask) -> FlaskClient:
    client = app.test_client()
    with client.session_transaction() as session:
        session["device"] = DEVICE
    return client


def compare(title: str, path: str, fill: Callable[[int], None], ages: tuple[int, ...]) -> None:
    with ExitStack() as apps:
        clients = {}
        for rounds in ages:
            app = apps.enter_context(new_app())
            with app.app_context():
                fill(rounds)
            clients[rounds] = visitor(app)
        seconds: dict[int, list[float]] = {rounds: [] for rounds in ages}
        for _ in range(1 + VIEWS):  # in turn, so that a noisy moment falls on all alike
            for rounds, client in clients.items():
                seconds[rounds].append(seconds_to_get(client, path))
    for rounds, (_compiling, *taken) in seconds.items():
        print(f"{title} after {rounds:5} rounds: {summary(taken)}")


def seconds_to_get(client: FlaskClient, path: str) -> float:
    began = time.process_time()
    assert client.get(path).status_code == 200
    return time.process_time() - began


def main() -> None:
    compare("A club", f"/c/{TOKEN}", fill_club, (5, 10, 520))
    compare("Your rounds", "/rounds", fill_history, (300, 3000))


if __name__ == "__main__":
    main()
