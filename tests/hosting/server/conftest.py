import pytest

from scripts.local_server import LocalServer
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
