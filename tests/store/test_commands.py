import pytest
from click.testing import CliRunner

from app.cli import golf
from app.store import models
from app.store.database import now_ms
from tests.support.lines import CODE, OTHER_CODE
from tests.support.player import Player
from tests.support.stored import play_holes, rows, tamper

DAY_MS = 24 * 60 * 60 * 1000


@pytest.fixture
def run(database, data_dir):
    def run(*arguments, input=None, **settings):
        env = {"DATABASE_URL": None, "GOLF_DATA_DIR": str(data_dir)} | database | settings
        return CliRunner().invoke(golf, list(map(str, arguments)), input=input, env=env)

    return run


def everything(app):
    return [rows(app, table) for table in models.metadata.sorted_tables]


@pytest.mark.parametrize("onto", ["sqlite", "postgres"])
def test_a_backup_restores_onto_either_database_with_its_key(
    run, app, player, make_app, tmp_path, onto, request
):
    player.play_holes(OTHER_CODE)
    player.play_holes(holes=2)
    player.rename("Zoë")
    assert run("backup", tmp_path / "golf.zip").exit_code == 0
    assert (tmp_path / "golf.zip").stat().st_mode & 0o077 == 0

    url = request.getfixturevalue("postgres").new_database() if onto == "postgres" else ""
    elsewhere = {"GOLF_DATA_DIR": str(tmp_path / "elsewhere"), "DATABASE_URL": url}
    assert run("restore", tmp_path / "golf.zip", **elsewhere).exit_code == 0
    restored = make_app(**elsewhere)
    assert everything(restored) == everything(app)
    assert player.twin(restored).open("/").stat("hole") == 3
    newcomer = Player(restored)
    newcomer.open()
    assert newcomer.play("d").stat("stock") == 15


def test_a_backup_goes_through_a_pipe(run, app, player):
    player.play_holes(holes=1)
    before, backup = everything(app), run("backup", "-").stdout_bytes
    player.play("d")
    assert run("restore", "--force", "-", input=backup).exit_code == 0
    assert everything(app) == before


def test_a_restore_replaces_games_only_by_force_and_keeps_what_it_replaces(
    run, app, player, tmp_path
):
    run("backup", tmp_path / "empty.zip")
    player.play_holes(holes=1)
    played = everything(app)
    assert "--force" in run("restore", tmp_path / "empty.zip").stderr
    assert everything(app) == played
    kept = run("restore", "--force", tmp_path / "empty.zip").stdout.splitlines()[0].split()[-1]
    assert rows(app) == []
    run("restore", kept)
    assert everything(app) == played


def test_a_broken_backup_changes_nothing(run, app, player):
    player.play_holes(holes=1)
    before, backup = everything(app), run("backup", "-").stdout_bytes
    for broken in (b"", b"hello", backup[:-40], backup[:200] + bytes(50) + backup[250:]):
        result = run("restore", "--force", "-", input=broken)
        assert "not a whole backup" in result.stderr
    assert everything(app) == before


def test_a_backup_never_overwrites_a_file_or_invents_a_database(run, app, tmp_path):
    (tmp_path / "precious").write_text("mine")
    assert "exists already" in run("backup", tmp_path / "precious").stderr
    assert (tmp_path / "precious").read_text() == "mine"
    mistyped = run("backup", GOLF_DATA_DIR=str(tmp_path / "typo"), DATABASE_URL="")
    assert "no database" in mistyped.stderr
    assert not (tmp_path / "typo").exists()


def test_prune_deletes_only_unfinished_games_abandoned_long_ago(run, app):
    for device, holes in (("abandoned", 1), ("finished", 9), ("unreadable", 1), ("a year away", 1)):
        play_holes(app, device, holes=holes)
    tamper(app, played_at=now_ms() - 401 * DAY_MS)
    tamper(app, models.games.c.id == 3, moves="?")
    tamper(app, models.games.c.id == 4, played_at=now_ms() - 366 * DAY_MS)
    assert "Would delete 1 unfinished game " in run("prune", "--dry-run").stdout
    assert len(rows(app)) == 4
    assert "Deleted 1 unfinished game " in run("prune").stdout
    assert [row.id for row in rows(app)] == [2, 3, 4]
    assert run("prune", "--days", "0").exit_code == 2


@pytest.mark.parametrize(
    "how", [["  Rude   name"], ["--round", f"http://x/r/{CODE}", "--row", "1"]]
)
def test_the_operator_can_remove_a_name(run, player, how):
    player.play_holes()
    player.rename("Rude name")
    assert "from 1 player" in run("remove-name", *how).stdout
    assert "Rude" not in player.open().one("[data-leaderboard]").text
    assert run("remove-name", *how).exit_code == 1


def test_a_rotated_key_loses_no_player_and_no_open_page(run, player, make_app, data_dir):
    player.open()
    page = player.play("3")
    assert run("rotate-key").exit_code == 0
    returning = player.twin(make_app())
    returning.page = page
    assert returning.play("5").stat("left") == 33
    returning.open("/")
    key_file = data_dir / "secret_key"
    key_file.write_text(key_file.read_text().split()[0])  # the old key is retired
    assert returning.twin(make_app()).open("/").stat("left") == 33
