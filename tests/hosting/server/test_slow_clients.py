import select
import socket
from contextlib import ExitStack, suppress
from urllib.parse import urlencode

import pytest

from scripts.local_server import LocalServer
from tests.support.lines import CODE
from tests.support.player import RemotePlayer
from tests.support.waiting import STUCK_SECONDS

pytestmark = pytest.mark.slow

POST = f"POST /r/{CODE} HTTP/1.1\r\nHost: localhost\r\n".encode()
STALLS = {
    "silent": b"",
    "half its headers": POST + b"Content-Le",
    "no body": POST + b"Content-Length: 90\r\n\r\n",
    "half a chunk": POST + b"Transfer-Encoding: chunked\r\n\r\n20\r\nabc",
    "slow to hang up": b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
}


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=STUCK_SECONDS)


def is_dropped(connection):
    with suppress(ConnectionResetError):
        while connection.recv(4096):
            pass
    return True


def test_stalled_connections_hold_up_no_move_and_are_dropped(data_dir):
    with LocalServer(data_dir, GOLF_WORKERS="1") as server, ExitStack() as held:
        stalled = {kind: [] for kind in STALLS}
        for kind, sent in STALLS.items():
            for _ in range(40):
                stalled[kind].append(held.enter_context(connect(server)))
                stalled[kind][-1].sendall(sent)
        player = RemotePlayer(server.url)
        player.open()
        assert player.play("35d").stat("stock") == 15
        # It was not their being dropped that let the moves through.
        stalled["silent"][0].sendall(STALLS["slow to hang up"])
        assert stalled["silent"][0].recv(12) == b"HTTP/1.1 200"
        assert stalled["no body"][0].recv(12) == b"HTTP/1.1 408"
        assert all(is_dropped(each) for kind in stalled.values() for each in kind)
        assert "Traceback" not in server.log.read_text()


def test_half_a_form_changes_nothing_and_a_huge_one_is_refused_unsent(data_dir):
    with LocalServer(data_dir) as server:
        player = RemotePlayer(server.url)
        body = urlencode(player.open().table_form[1] | {"action": "draw"})
        (cookie,) = player.session.cookies
        head = f"Cookie: {cookie.name}={cookie.value}\r\n"
        head += "Content-Type: application/x-www-form-urlencoded\r\n"
        with connect(server) as cut_off, connect(server) as huge:
            cut_off.sendall(POST + f"{head}Content-Length: 999\r\n\r\n{body}".encode())
            cut_off.shutdown(socket.SHUT_WR)
            assert is_dropped(cut_off)
            huge.sendall(POST + f"{head}Content-Length: {10**9}\r\n\r\n".encode())
            assert huge.recv(12) == b"HTTP/1.1 413"
        assert player.open().stat("stock") == 16


def test_a_proxys_idle_connection_outlasts_a_clients(data_dir, tmp_path):
    request = b"HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n"
    with (
        LocalServer(data_dir, GOLF_TRUSTED_PROXIES="1") as behind_a_proxy,
        LocalServer(tmp_path / "other") as direct,
        connect(behind_a_proxy) as proxys,
        connect(direct) as clients,
    ):
        proxys.sendall(request)
        assert proxys.recv(4096).startswith(b"HTTP/1.1 200")
        clients.sendall(request)
        assert is_dropped(clients)
        assert select.select([proxys], [], [], 3)[0] == []  # it has not been closed
        proxys.sendall(request)
        assert proxys.recv(12) == b"HTTP/1.1 200"
