"""Real servers, and what happens to them."""

import shutil
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from urllib.parse import urlencode

import pytest

from app.core.engine.round import tee
from app.hosting import data_folder
from scripts.local_server import GOLF, LocalServer, environment, is_listening
from tests.support.lines import CODE, greedy
from tests.support.player import RemotePlayer, keep_moving
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


def test_two_replicas_start_together_and_share_a_game_move_by_move(data_dir, database):
    replicas = [LocalServer(data_dir, **database) for _ in range(2)]
    try:
        for replica in replicas:
            replica.start()
        for replica in replicas:
            replica.wait_until_up()
        player = RemotePlayer(replicas[0].url)
        player.open()
        presses = "n".join(greedy(tee(CODE, number)) for number in range(1, 10)) + "n"
        for turn, press in enumerate(presses):
            player.origin = replicas[turn % 2].url
            player.press(action="next") if press == "n" else player.play(press)
        assert player.page.one("[data-total]")["data-total"] == str(player.page.stat("round"))
    finally:
        for replica in replicas:
            replica.stop(signal.SIGKILL)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_port_that_is_taken_is_an_error(server):
    second = subprocess.run(server.command, env=server.environment, capture_output=True, timeout=60)
    assert second.returncode == 1
    assert b"Cannot listen on" in second.stderr


@pytest.fixture
def migrating(data_dir):
    """A server that is waiting for its turn to migrate, and the lock that holds it up."""
    server = LocalServer(data_dir)
    with ExitStack() as lock:
        lock.enter_context(data_folder.locked(data_dir / data_folder.MIGRATING))
        server.start()
        wait_until((data_dir / data_folder.SERVING).exists)
        yield server, lock
    server.stop(signal.SIGKILL)


def test_a_port_is_taken_from_the_start_of_a_migration(migrating, tmp_path):
    first, lock = migrating
    env = environment(tmp_path / "other")
    second = subprocess.run(first.command, env=env, capture_output=True, timeout=60)
    assert b"Cannot listen on" in second.stderr
    lock.close()
    first.wait_until_up()


def test_sigterm_is_handled_during_a_migration(migrating):
    # A container's first process ignores any signal that would merely kill it.
    server, _lock = migrating
    server.process.terminate()
    assert server.process.wait(30) == 128 + signal.SIGTERM


def test_under_nohup_the_server_outlives_its_terminal(data_dir):
    with LocalServer(data_dir, ["nohup", *GOLF, "serve"]) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(2)
        assert RemotePlayer(server.url).open().status == 200


def test_sigkill_in_mid_play_loses_no_confirmed_move(server, player):
    confirmed = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_moving, player, confirmed)
        wait_until(lambda: len(confirmed) >= 30 or playing.done())
        server.stop(signal.SIGKILL)
    server.start()
    server.wait_until_up()
    assert int(player.open().table_form[1]["version"]) - confirmed[-1] in (0, 1)


def test_sigterm_finishes_a_request_in_flight(server, player):
    action, fields = player.page.table_form
    body = urlencode(fields | {"action": "draw"}).encode()
    cookie = "; ".join(f"{name}={value}" for name, value in player.session.cookies.items())
    head = (
        f"POST {action} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\nExpect: 100-continue\r\n"
        f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert b"100 Continue" in connection.recv(100)
        server.process.terminate()
        wait_until(lambda: not is_listening(server.port))
        connection.sendall(body)
        assert connection.recv(100).startswith(b"HTTP/1.1 303")
    assert server.process.wait(30) == 0


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_clean_stop_leaves_one_whole_file(server, player, data_dir, tmp_path, how):
    player.play("35d")
    server.stop(how)
    assert [file.name for file in data_dir.glob("golf.*")] == ["golf.sqlite3"]
    with closing(sqlite3.connect(shutil.copy(data_dir / "golf.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT moves FROM games").fetchall() == [("35d",)]
    assert "Traceback" not in server.log.read_text()
    assert "graceful timeout" not in server.log.read_text()


def test_the_port_that_a_host_hands_out_is_used(data_dir):
    server = LocalServer(data_dir)
    server.command, server.environment["PORT"] = [*GOLF, "serve"], str(server.port)
    with server:
        assert RemotePlayer(server.url).open().status == 200


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_chunked_body_past_the_limit_is_refused(player):
    action, fields = player.page.table_form
    chunks = iter([urlencode(fields | {"action": "draw"}).encode(), b"&padding=" + b"x" * 20_000])
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert player.send("POST", action, data=chunks, headers=headers).status == 413
    assert player.open().stat("stock") == 16


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_other_sites_cookies_do_not_get_in_the_way(player):
    player.play("d")
    for number in range(12):
        player.session.cookies.set(f"theirs{number}", '{"a":"' + "x" * 4000)
    assert player.open().stat("stock") == 15
