import resource
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import psycopg
import pytest

from app.core.engine.round import tee
from scripts.local_server import GOLF, LocalServer
from tests.support.lines import CODE, greedy
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def workers(server):
    master = psutil.Process(server.process.pid)
    wait_until(lambda: len(master.children()) == 2)
    return master.children()


def suspends_play_and_recovers(player, fail, mend):
    player.play("3")
    fail()
    try:
        refused = [player.press(action="draw"), player.press(htmx=False, action="draw")]
        assert [reply.status for reply in refused] == [503, 503]
        assert all("Your earlier moves are safe" in reply.text for reply in refused)
        assert player.get("/healthz").status == 503
    finally:
        mend()
    assert player.get("/healthz").status == 200
    page = player.play("d")
    return (page.stat("left"), page.stat("stock")) == (34, 15)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_with_the_database_away(player, postgres):
    assert suspends_play_and_recovers(player, postgres.stop, postgres.start)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_with_the_database_frozen(player, postgres):
    assert suspends_play_and_recovers(player, postgres.freeze, postgres.thaw)


def test_through_pgbouncer_in_transaction_mode(postgres, data_dir):
    direct = postgres.new_database()
    with postgres.pgbouncer() as port:
        pooled = direct.replace(f":{postgres.port}/", f":{port}/")
        with LocalServer(data_dir, DATABASE_URL=pooled) as server, ThreadPoolExecutor() as pool:

            def play_a_hole(_):
                player = RemotePlayer(server.url)
                player.open()
                return player.play(greedy(tee(CODE, 1))).stat("round")

            assert list(pool.map(play_a_hole, range(4))) == [8] * 4
            subprocess.run([*GOLF, "backup"], env=server.environment, check=True)


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_move_that_was_refused_for_a_lock_does_not_go_through_later(player, database):
    player.play("3")
    with psycopg.connect(database["DATABASE_URL"]) as other:
        other.execute("SELECT * FROM games FOR UPDATE")
        assert player.press(action="draw").status == 503
    assert player.open().stat("stock") == 16


def test_moves_that_wait_for_a_locked_sqlite_file_do_not_stop_their_worker(data_dir):
    with LocalServer(data_dir, GOLF_WORKERS="1") as server, ThreadPoolExecutor(30) as pool:
        *waiting, reader = (RemotePlayer(server.url) for _ in range(31))
        for player in waiting:
            player.open()
        with closing(sqlite3.connect(data_dir / "golf.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            moves = [pool.submit(player.press, action="draw") for player in waiting]
            assert {reader.open().status for _ in range(5)} == {200}
            assert not all(move.done() for move in moves)
            assert {move.result().status for move in moves} == {503}
        assert waiting[0].play("d").stat("stock") == 15


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_a_move_does_not_wait_for_a_lock_for_ever(player, database):
    with psycopg.connect(database["DATABASE_URL"]) as other:
        other.execute("LOCK TABLE games")
        assert player.press(action="draw").status == 503
    assert player.play("d").stat("stock") == 15


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_with_the_disk_full(server, player):
    if not hasattr(resource, "prlimit"):
        pytest.skip("a full disk is imitated with prlimit, which only Linux has")

    def let_files_grow_to(size):
        for worker in workers(server):
            resource.prlimit(worker.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    assert suspends_play_and_recovers(
        player, lambda: let_files_grow_to(1), lambda: let_files_grow_to(resource.RLIM_INFINITY)
    )
