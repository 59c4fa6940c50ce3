"""What a host is told at the start, and what the docs give them to run."""

import re
import shutil
import subprocess
import tomllib

import pytest

from app.config import RESOURCES
from scripts.local_server import GOLF, LocalServer
from tests.support.player import RemotePlayer

pytestmark = pytest.mark.slow

VERSION = tomllib.loads((RESOURCES / "pyproject.toml").read_text())["project"]["version"]


@pytest.mark.parametrize(
    ("password", "access"), [({}, "open to anyone"), ({"GOLF_PASSWORD": "hole #9"}, "private")]
)
def test_the_first_lines_give_the_version_the_database_and_the_access(
    data_dir, database, password, access
):
    with LocalServer(data_dir, **password, **database) as server:
        log = server.log.read_text()
        assert password or VERSION in RemotePlayer(server.url).get("/help").text
    kind = "PostgreSQL" if database else f"SQLite, in {data_dir}"
    assert re.search(f"Version: {VERSION}\nDatabase: {re.escape(kind)}.*\nAccess: {access}", log)
    assert "Holds: 0 players and 0 games" in log
    assert "#9" not in log


def test_the_command_gives_its_version():
    assert VERSION in subprocess.check_output([*GOLF, "--version"], text=True)


def test_systemd_accepts_the_unit(tmp_path):
    if not shutil.which("systemd-analyze"):
        pytest.skip("systemd is not installed")
    (unit,) = re.findall(r"(?s)```ini\n(.*?)```", (RESOURCES / "docs/hosting.md").read_text())
    (file := tmp_path / "golf.service").write_text(unit.replace("/opt/golf/bin/golf", GOLF[0]))
    checked = subprocess.run(["systemd-analyze", "verify", file], capture_output=True, text=True)
    assert (checked.returncode, "golf.service" in checked.stderr) == (0, False)
