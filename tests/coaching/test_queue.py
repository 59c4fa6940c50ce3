"""The queue's order and its ways of going on. The caddie's findings are made up, to save time."""

import json
from concurrent.futures import Future

import pytest
from sqlalchemy import text, update

from app.background.jobs import Busy
from app.coaching import analysing, queue
from app.core.caddie.analysis import Analysis, Findings
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.tour import CODES
from app.database import db, now_ms
from app.hosting import schema
from app.web import jobs
from tests.support import tables
from tests.support.player import HTMX, Player
from tests.support.stored import execute, rows, tamper

ROUNDS = [RoundCode(Kind(holes=3), seed) for seed in range(3)]


class Caddie:
    """Stands in for the background process, and notes the first position of each hole."""

    def __init__(self):
        self.starts, self.fails_at = [], None

    def submit(self, job):
        if len(self.starts) == self.fails_at:
            raise Busy
        self.starts.append(job.arguments[0])
        (done := Future()).set_result(Findings(Analysis(1.0, (), None, 1.0), ()))
        return done


@pytest.fixture
def caddie(monkeypatch):
    monkeypatch.setattr(jobs.queue, "submit", (caddie := Caddie()).submit)
    return caddie


def work(app):
    """As a server does when it starts. Gives each game's number of analysed holes."""
    app.extensions["analyst"].wake()
    return [game.analysis.count("null") for game in rows(app)]


def finished_by(app, code):
    (player := Player(app)).play_holes(code)
    return player


def ask(player, code):
    fields = {"csrf_token": player.page.all("[name=csrf_token]")[0]["value"]}
    return player.send("POST", f"/r/{code}/analysis", data=fields, headers=HTMX)


def test_every_finished_round_is_analysed_with_nobody_looking(player, app, caddie):
    for code in (CODES[0], RoundCode(Kind(holes=1), 8), ROUNDS[0]):
        player.play_holes(code)
    tamper(app, tables.games.c.code == str(ROUNDS[0]), aided=True)
    player.play_holes(ROUNDS[1], holes=2)
    assert work(app) == [3, 1, 3, 0]
    assert {(game.awaited_at, game.taken_until) for game in rows(app)} == {(None, None)}
    assert (work(app), len(caddie.starts)) == ([3, 1, 3, 0], 7)


def test_those_who_look_go_first_in_turn_and_are_told_how_many_are_ahead(app, caddie, monkeypatch):
    first, second, _who_left = (finished_by(app, code) for code in ROUNDS)
    with monkeypatch.context() as stalled:
        stalled.setattr(queue, "wake", lambda: None)
        stalled.setattr(analysing, "HTMX_WAITS_SECONDS", 0)
        assert "Analysing hole 1 of 3" in ask(first, ROUNDS[0]).text
        reply = ask(second, ROUNDS[1])
    assert (reply.status, "1 other round to go over first" in reply.text) == (200, True)
    assert work(app) == [3, 3, 3]
    assert caddie.starts == [tee(code, number) for code in ROUNDS for number in (1, 2, 3)]


def test_work_that_was_cut_short_goes_on_once_its_workers_time_is_up(player, app, caddie):
    player.play_holes(ROUNDS[0])
    caddie.fails_at = 1
    assert work(app) == [1]
    caddie.fails_at = None
    assert work(app) == [1]
    with app.app_context():
        execute(update(tables.games).values(taken_until=now_ms() - 1))
    assert (work(app), len(caddie.starts)) == ([3], 3)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_thread_that_has_died_is_replaced_at_the_next_waking(player, app, caddie, monkeypatch):
    player.play_holes(ROUNDS[0])
    with monkeypatch.context() as broken:
        broken.setattr(queue, "_take_next", None)
        assert work(app) == [0]
    assert work(app) == [3]


def test_a_damaged_game_holds_up_no_other(app, caddie):
    for code in ROUNDS[:2]:
        finished_by(app, code)
    tamper(app, tables.games.c.code == str(ROUNDS[1]), moves="9/9/9")
    assert work(app) == [3, 0]


class TestAnUpgrade:
    @pytest.fixture
    def app(self, make_app):
        return make_app()

    def test_it_queues_a_round_that_an_earlier_release_had_partly_analysed(self, app, caddie):
        for code, holes in zip(ROUNDS, (0, 2, 3), strict=True):
            finished_by(app, code)
            stored = json.dumps([[1, [], None, 1]] * holes) if holes else ""
            tamper(app, tables.games.c.code == str(code), analysis=stored)
        with app.app_context():
            for statement in tables.BACK_TO_0020:
                execute(text(statement))
            schema.migrate(db.engine)
        assert (work(app), len(caddie.starts)) == ([3, 3, 3], 4)
