"""Filling a database with one visitor's life: their rounds, their clubs and their club-mates."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import product
from random import Random
from tempfile import TemporaryDirectory

from flask import Flask

from app import create_app
from app.challenges.models import Challenge
from app.clubs.models.club import Club
from app.clubs.rules.schedule import Schedule
from app.config import Settings
from app.core.actions import PLAY, Action, apply
from app.core.caddie.analysis import Analysis
from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.kinds import DAILY, Deals, Kind
from app.core.engine.round import Course, Round
from app.core.engine.rules import Rules
from app.core.prizes.adding_up import added_up
from app.core.prizes.prize import HOLES, WON, Prize, better_of
from app.core.solver.courses import lay_out
from app.core.solver.hints import Solver
from app.core.tour import CODES
from app.database import db, now_ms, transaction
from app.models import prizes
from app.models.games import SavedGame
from app.models.players import Player
from app.rounds.saving import total_up

DEVICE = "0" * 32
SHARED = RoundCode(Kind(holes=3), 10**6)
OPTIONS = {
    "rules": Rules.STANDARD,
    "deals": Deals.ANY,
    "holes": 3,
    "schedule": Schedule(weekday=6, minute=20 * 60, zone="UTC"),
    "season_length": 0,
    "counts_aided": False,
    "gives_head_starts": True,
}


@contextmanager
def new_app() -> Iterator[Flask]:
    with TemporaryDirectory() as folder:
        environment = {"GOLF_DATA_DIR": folder, "GOLF_RATE_LIMITS": "off"}
        yield create_app(Settings.from_environment(environment))


def today() -> date:
    return datetime.now(UTC).date()


def daily(days_ago: int = 0) -> RoundCode:
    return RoundCode.of_day(today() - timedelta(days=days_ago), DAILY)


def club_token(number: int) -> str:
    return f"{number:032x}"


@cache
def played(code: RoundCode, holes: int) -> Game:
    """The round after so many holes, in which the leftmost card that fits is always taken."""
    game, solver = Game(Round.begin(lay_out(code))), Solver()
    while len(game.round.closed) < holes:
        plays, is_over = game.hole.position.plays, game.hole.position.is_over
        press = Action(PLAY, column=plays[0]) if plays else Action("next" if is_over else "draw")
        game = apply(press, game, solver)
    return game


def add_game(player_id: int, course: Course, game: Game, attempt: int = 1) -> SavedGame:
    saved = SavedGame.begin(course, attempt)
    saved.record(game)
    if saved.is_finished:
        total_up(saved)
        saved.analyses = (Analysis(2.0, (), None, 1.0),) * saved.code.holes
    saved.player_id = player_id
    db.session.add(saved)
    return saved


def fill_history(rounds: int) -> None:
    """Copies of one game. A third are dailies, and a third attempts on the tour.

    The dailies end two days ago, which leaves the latest two to be played.
    """
    with transaction():
        player, earned = Player.get_or_create(DEVICE), []
        for n in range(rounds // 3):
            for code, attempt in (
                (daily(n + 2), 1),
                (RoundCode(Kind(holes=3), n), 1),
                (CODES[n % len(CODES)], n // len(CODES) + 1),
            ):
                saved = add_game(player.id, Course(code), played(CODES[0], holes=3), attempt)
                earned += [saved.play.earned, _streak_day(code.day)]
        prizes.keep(player.id, added_up(better_of(*earned, {HOLES: rounds})))


def _streak_day(day: date | None) -> dict[Prize, int]:
    return {Prize.streak_day(day): WON} if day else {}


def fill_clubs(clubs: int, members: int, weeks: int) -> None:
    """The visitor's clubs, which have no other member in common.

    Everyone has played every closed week. The mates have played the open one and seven
    dailies, of which they have finished nine in ten. One in each club has answered an invite.
    """
    random = Random(0)
    for number in range(clubs):
        with transaction():
            club = Club(
                token=club_token(number), name=f"Club {number}", seed=f"{number}", **OPTIONS
            )
            club.begin()
            devices = [DEVICE, *(f"mate {number} {n}" for n in range(1, members))]
            me, *mates = ids = [Player.get_or_create(device).id for device in devices]
            for n, player_id in enumerate(ids):
                club.join(player_id, f"Member {n}")
            for _ in range(weeks):
                _close_a_week(club, random)
            _play_dailies(mates)
            _play_the_open_week(club, mates)
            _challenge(me, mates[-1])


def _close_a_week(club: Club, random: Random) -> None:
    for hold in club.memberships:
        saved = SavedGame(player_id=hold.player_id, total=random.randint(0, 30), is_aided=False)
        club.latest.hand_in(club.members[hold.member_number], saved, now_ms())
    club.open_next_round()


def _play_dailies(player_ids: list[int]) -> None:
    for (n, player_id), days_ago in product(enumerate(player_ids), range(7)):
        game = played(daily(min(days_ago, 1)), holes=3 if n % 10 else 1)
        add_game(player_id, Course(daily(days_ago), game.round.course.shuffles), game)


def _play_the_open_week(club: Club, player_ids: list[int]) -> None:
    """A few have played a round by its link too."""
    for code, players in ((club.latest.code, player_ids), (SHARED, player_ids[:3])):
        for n, player_id in enumerate(players):
            add_game(player_id, Course(code), played(code, holes=3 if n % 10 else 1))
    club.hand_in_scores()


def _challenge(sender: int, opponent: int) -> None:
    for one, other in ((sender, opponent), (opponent, sender)):
        facts = {"code": daily(2), "is_sender": one == sender, "met_at": now_ms()}
        db.session.add(Challenge(player_id=one, opponent_id=other, **facts))
