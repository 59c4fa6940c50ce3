"""Real servers, and what happens to them."""

import resource
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlencode

import psutil
import psycopg
import pytest
import requests

from app.engine.round import tee
from scripts.local_server import GOLF, LocalServer, environment
from tests.support.lines import CODE, greedy
from tests.support.player import RemotePlayer


@pytest.fixture
def server(data_dir, database):
    with LocalServer(data_dir, GOLF_ACCESS_LOG="on", **database) as server:
        yield server


@pytest.fixture
def player(server):
    player = RemotePlayer(server.url)
    player.open()
    return player


def keep_moving(player, confirmed):
    """Draw and undo until the server goes away, noting each version that it confirms."""
    with suppress(requests.RequestException):
        for action in ("draw", "undo") * 2000:
            confirmed.append(int(player.press(action=action).table_form[1]["version"]))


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


def test_sigkill_in_mid_play_loses_no_confirmed_move(server, player):
    confirmed = []
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_moving, player, confirmed)
        while len(confirmed) < 30 and not playing.done():
            time.sleep(0.01)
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
        time.sleep(0.5)
        connection.sendall(body)
        assert connection.recv(100).startswith(b"HTTP/1.1 303")
    assert server.process.wait(30) == 0


def test_a_backup_taken_while_people_play_is_whole(server, player, tmp_path):
    confirmed = []
    with ThreadPoolExecutor() as pool:
        player.play("35")
        pool.submit(keep_moving, player, confirmed)
        subprocess.run([*GOLF, "backup", tmp_path / "live.zip"], env=server.environment, check=True)
        server.stop(signal.SIGKILL)
    subprocess.run(
        [*GOLF, "restore", tmp_path / "live.zip"], env=environment(tmp_path / "new"), check=True
    )
    with LocalServer(tmp_path / "new") as restored:
        player.origin = restored.url
        assert player.open().stat("left") == 33
        assert int(player.page.table_form[1]["version"]) in confirmed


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
        while len(workers := psutil.Process(server.process.pid).children()) < 2:
            time.sleep(0.05)
        for worker in workers:
            resource.prlimit(worker.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    assert suspends_play_and_recovers(
        player, lambda: let_files_grow_to(1), lambda: let_files_grow_to(resource.RLIM_INFINITY)
    )


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_chunked_body_past_the_limit_is_refused(player):
    action, fields = player.page.table_form
    chunks = iter([urlencode(fields | {"action": "draw"}).encode(), b"&padding=" + b"x" * 20_000])
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    assert player.send("POST", action, data=chunks, headers=headers).status == 413
    assert player.open().stat("stock") == 16


def test_the_log_holds_no_cookie_and_no_transfer_token(server, player):
    player.open("/rounds")
    link = player.submit("form[action$=transfer] button").one("#transfer-link")["href"]
    friend = RemotePlayer(server.url)
    friend.open(link)
    friend.submit("main form button")
    friend.get("/join", params={"code": link})
    for someone in (player, friend):
        someone.session.close()
    server.stop(signal.SIGTERM)
    log = server.log.read_text()
    assert "POST /transfer/[hidden]" in log
    for secret in (link.rpartition("/")[2], *player.session.cookies.values()):
        assert secret not in log
