"""Installed away from the checkout. The dependencies are borrowed, to keep this quick."""

import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from app.config import RESOURCES
from scripts.local_server import LocalServer
from tests.support.player import RemotePlayer

pytestmark = pytest.mark.slow


def run(*command, **options):
    subprocess.run(command, check=True, capture_output=True, **options)


@pytest.fixture
def source(tmp_path):
    junk = shutil.ignore_patterns(".venv", ".git", "data", "__pycache__", ".*_cache")
    return shutil.copytree(RESOURCES, tmp_path / "source", ignore=junk)


def as_wheel(source):
    run(sys.executable, "-m", "build", "--outdir", source.parent / "dist", source)
    return next((source.parent / "dist").glob("*.whl"))


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (["init"], ["add", "."], [*author, "commit", "--message=Everything"]):
        run("git", *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("packed", [as_wheel, as_git_url])
def test_golf_serve_runs_the_game(packed, source, tmp_path):
    home = tmp_path / "venv"
    venv.create(home, symlinks=True)
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", packed(source))
    shutil.rmtree(source)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert (packages / "app/migrations/versions").is_dir()

    with LocalServer(tmp_path / "data", [str(home / "bin/golf"), "serve"]) as server:
        player = RemotePlayer(server.url)
        for tag in player.open().all("link[href], script[src]"):
            assert player.get(tag.get("href") or tag["src"]).status == 200
        assert player.play("35d").stat("left") == 33
        assert "Spielanleitung" in player.get("/help", headers={"Accept-Language": "de"}).text
