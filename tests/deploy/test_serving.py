"""Real servers, and what happens to them."""

import resource
import shutil
import signal
import socket
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from urllib.parse import urlencode

import psutil
import psycopg
import pytest
import requests

from app.core.engine.round import tee
from app.database.postgres import CONNECTIONS_OF_SERVERS
from app.hosting import data_folder
from scripts.local_server import GOLF, LocalServer, environment, is_listening
from tests.support.lines import CODE, greedy
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until


@pytest.fixture
def server(data_dir, database):
    with LocalServer(data_dir, GOLF_ACCESS_LOG="on", **database) as server:
        yield server


@pytest.fixture
def player(server):
    player = RemotePlayer(server.url)
    player.open()
    return player


def workers(server):
    master = psutil.Process(server.process.pid)
    wait_until(lambda: len(master.children()) == 2)
    return master.children()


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
def test_an_idle_server_shows_itself_to_a_restore_after_the_database_restarts(
    player, postgres, database
):
    postgres.stop()
    postgres.start()
    with psycopg.connect(database["DATABASE_URL"], autocommit=True) as restore:
        assert wait_until(lambda: restore.execute(CONNECTIONS_OF_SERVERS.text).fetchall())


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


@pytest.mark.parametrize(
    "query", ["?application_name=golf", "?options=-c%20application_name%3Dgolf"]
)
def test_a_restore_knows_a_server_whose_address_gives_it_a_name(postgres, data_dir, query):
    with LocalServer(data_dir, DATABASE_URL=postgres.new_database() + query) as server:
        run = partial(subprocess.run, env=server.environment, capture_output=True)
        backup = run([*GOLF, "backup", "-"]).stdout
        assert b"A server is using" in run([*GOLF, "restore", "--force", "-"], input=backup).stderr


def test_a_restore_refuses_to_run_under_a_live_server(server, player, tmp_path):
    def restore():
        command = [*GOLF, "restore", "--force", tmp_path / "golf.zip"]
        return subprocess.run(command, env=server.environment, capture_output=True, text=True)

    subprocess.run([*GOLF, "backup", tmp_path / "golf.zip"], env=server.environment, check=True)
    player.play("d")
    assert "A server is using this database" in restore().stderr
    assert player.open().stat("stock") == 15
    server.stop(signal.SIGTERM)
    assert restore().returncode == 0


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_no_address_puts_a_token_or_a_control_character_in_the_log(server, player):
    token = "0123456789abcdef" * 2
    split = f"{token[:16]}%20{token[16:]}"
    for path in (f"/c/%20{token}", f"/C/{split}", f"/club/{token}", "/x%0Aforged%1b[2J"):
        player.get(path)
    server.stop(signal.SIGTERM)
    log = server.log.read_text()
    assert (token[:16] in log, "\x1b" in log, "GET /x%0Aforged%1B[2J" in log) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_other_sites_cookies_do_not_get_in_the_way(player):
    player.play("d")
    for number in range(12):
        player.session.cookies.set(f"theirs{number}", '{"a":"' + "x" * 4000)
    assert player.open().stat("stock") == 15
