import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psycopg
import pytest

from app.database.postgres import CONNECTIONS_OF_SERVERS
from scripts.local_server import GOLF, LocalServer, environment
from tests.support.player import keep_moving
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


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


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_an_idle_server_shows_itself_to_a_restore_after_the_database_restarts(
    player, postgres, database
):
    postgres.stop()
    postgres.start()
    with psycopg.connect(database["DATABASE_URL"], autocommit=True) as restore:
        assert wait_until(lambda: restore.execute(CONNECTIONS_OF_SERVERS.text).fetchall())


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
