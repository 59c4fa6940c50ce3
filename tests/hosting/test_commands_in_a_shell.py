"""Commands as a shell runs them: redirected, interrupted, and with settings left out."""

import signal
import subprocess
import sys

import pytest

from scripts.local_server import GOLF, LocalServer, environment

pytestmark = pytest.mark.slow

# `golf`, except that it stops to wait for a signal once it has a database in a scratch folder.
PAUSING = """
import time
from app.cli import golf
from app.hosting import backups

def pause(*_, **__):
    print("paused", flush=True)
    time.sleep(60)

backups._fault = pause
golf()
"""

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@on_sqlite
def test_a_backup_that_is_appended_to_a_file_is_private_and_restores(player, data_dir, run):
    file = data_dir.parent / "golf.zip"
    for games in ("0 games", "1 game"):
        command = f"umask 022; {GOLF[0]} backup - >> {file}"
        subprocess.run(command, shell=True, env=environment(data_dir), check=True)
        assert file.stat().st_mode & 0o077 == 0
        assert games in run("restore", "--force", file).stdout
        player.play_holes(holes=1)


@on_sqlite
@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL], ids=str)
@pytest.mark.parametrize("command", ["backup", "restore"])
def test_an_interrupted_command_leaves_nothing_for_long(app, make_app, run, data_dir, command, how):
    run("backup", backup := data_dir.parent / "golf.zip")
    arguments = [command] if command == "backup" else [command, backup]
    with subprocess.Popen(
        [sys.executable, "-c", PAUSING, *arguments],
        env=environment(data_dir),
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout.readline() == b"paused\n"
        assert len(list(data_dir.glob("*/golf.sqlite3"))) == 1
        process.send_signal(how)
    if how is signal.SIGKILL:
        make_app()
    assert [path for path in data_dir.iterdir() if path.is_dir() or path.suffix == ".zip"] == []


@on_sqlite
def test_after_a_move_to_postgresql_nothing_uses_the_leftover_file(app, run, data_dir, postgres):
    backup, url = run("backup", "-").stdout_bytes, postgres.new_database()
    run("restore", "-", input=backup, DATABASE_URL=url)
    assert run("backup", "-").exit_code == 0
    with LocalServer(data_dir, DATABASE_URL=url):
        pass
    for command in (["backup", "-"], ["restore", "--force", "-"], ["prune"]):
        assert "has moved to PostgreSQL" in run(*command, input=backup).stderr
    with pytest.raises(RuntimeError, match="has moved to PostgreSQL"), LocalServer(data_dir):
        pass
    (data_dir / "moved-to-postgresql").unlink()
    assert run("backup", "-").exit_code == 0


def test_the_health_check_finds_the_port_that_was_given_as_a_flag(data_dir, database, run):
    data_dir.mkdir()
    with LocalServer(data_dir, **database) as server:
        assert run("health").stdout == f"127.0.0.1:{server.port}: ok\n"
    assert run("health").exit_code == 1
