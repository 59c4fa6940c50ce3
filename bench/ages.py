"""What a page costs as its history grows: a club's, and a player's. On SQLite, in one process."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random
from tempfile import TemporaryDirectory

from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import select

from app import create_app
from app.clubs.models.club import Club
from app.clubs.models.roster import MAX_MEMBERS
from app.config import Settings
from app.core.actions import PLAY, Action, apply
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import DAILY, Deals, Kind
from app.core.engine.round import Course, Round
from app.core.engine.rules import Rules
from app.core.prizes.adding_up import added_up
from app.core.prizes.prize import HOLES, WON, Prize, better_of
from app.core.solver.hints import Solver
from app.core.tour import CODES
from app.database import db, now_ms, transaction
from app.models import prizes
from app.models.games import SavedGame
from app.models.players import Player
from app.rounds.saving import total_up
from bench.figures import summary

TOKEN, DEVICE = "0" * 32, "the visitor"
VIEWS = 100


@contextmanager
def new_app() -> Iterator[Flask]:
    with TemporaryDirectory() as folder:
        yield create_app(Settings.from_environment({"GOLF_DATA_DIR": folder}))


def fill_club(rounds: int) -> None:
    """A full club in one endless season, in which everyone plays every round."""
    options = {"rules": Rules.STANDARD, "deals": Deals.ANY, "holes": 9, "season_length": 0}
    switches, random = {"counts_aided": False, "gives_head_starts": True}, Random(0)
    with transaction():
        club = Club(token=TOKEN, name="Club", seed="seed", schedule=None, **options, **switches)
        club.begin()
        for device in (DEVICE, *map(str, range(1, MAX_MEMBERS))):
            club.join(Player.get_or_create(device).id, f"Member {device}")
    for _ in range(rounds):
        with transaction():
            club = db.session.scalars(select(Club)).one()
            for hold in club.memberships:
                score = {"total": random.randint(20, 90), "is_aided": False}
                saved = SavedGame(player_id=hold.player_id, **score)
                club.latest.hand_in(club.members[hold.member_number], saved, now_ms())
            club.open_next_round()


@cache
def finished(code: RoundCode) -> Game:
    game, solver = Game(Round.begin(Course(code))), Solver()
    while not game.round.is_finished:
        plays, is_over = game.hole.position.plays, game.hole.position.is_over
        press = Action(PLAY, column=plays[0]) if plays else Action("next" if is_over else "draw")
        game = apply(press, game, solver)
    return game


def fill_history(rounds: int) -> None:
    """Copies of one game. A third are dailies up to today, and a third attempts on the tour."""
    today = datetime.now(UTC).date()
    with transaction():
        player, earned = Player.get_or_create(DEVICE), []
        for n in range(rounds // 3):
            for code, attempt in (
                (RoundCode.of_day(today - timedelta(days=n), DAILY), 1),
                (RoundCode(Kind(holes=3), n), 1),
                (CODES[n % len(CODES)], n // len(CODES) + 1),
            ):
                saved = SavedGame.begin(Course(code), attempt)
                saved.record(finished(CODES[0]))
                total_up(saved)
                saved.player = player
                db.session.add(saved)
                earned.append(saved.play.earned)
                earned.append({Prize.streak_day(code.day): WON} if code.day else {})
        prizes.keep(player.id, added_up(better_of(*earned, {HOLES: rounds})))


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
    pages = {"Your rounds": "/rounds", "Today": "/today", "The tour": "/tour", "Prizes": "/prizes"}
    for title, path in pages.items():
        compare(title, path, fill_history, (300, 3000))


if __name__ == "__main__":
    main()
