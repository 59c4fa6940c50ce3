import sqlite3
from contextlib import ExitStack
from datetime import date
from types import SimpleNamespace

import pytest
from sqlalchemy import exc, text

from app.database import db, now_ms, sqlite, transaction
from app.database.outages import check_writable
from app.engine.code import RoundCode
from app.engine.kinds import Kind
from tests.support import tables
from tests.support.lines import CODE, OTHER_CODE, best
from tests.support.player import Player
from tests.support.stored import everything, play_holes, rows, tamper
from tests.support.tables import execute

DAY_MS = 24 * 60 * 60 * 1000


@pytest.mark.parametrize("onto", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_a_backup_restores_onto_either_database_with_its_key(
    run, app, player, make_app, tmp_path, onto, request
):
    player.play_holes(OTHER_CODE)
    player.play_holes(holes=2)
    player.rename("Zoë")
    player.play_holes(RoundCode(Kind(holes=3), 8))
    player.submit("[data-action=analyse]")  # which makes drills
    player.open()
    player.play("d")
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


def test_a_backup_does_not_take_a_missing_folder_for_a_files_name(run, app, tmp_path):
    folder = tmp_path / "backups"
    assert "no folder" in run("backup", f"{folder}/").stderr
    assert not folder.exists()
    folder.mkdir()
    assert run("backup", f"{folder}/").exit_code == 0
    assert len(list(folder.glob("golf-*.zip"))) == 1


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("trouble", ["damaged", "newer"])
def test_a_restore_replaces_a_database_that_cannot_be_used(run, app, player, data_dir, trouble):
    player.play_holes(holes=1)
    before, backup = everything(app), run("backup", "-").stdout_bytes
    with app.app_context():
        execute(text("UPDATE alembic_version SET version_num = '9999'"))
        db.engine.dispose()
    if trouble == "damaged":
        (data_dir / "golf.sqlite3").write_text("not a database" * 999)
    assert "--force" in run("restore", "-", input=backup).stderr
    assert run("restore", "--force", "-", input=backup).exit_code == 0
    assert everything(app) == before
    assert len(list(data_dir.glob("golf-replaced-*.sqlite3"))) == 1


@pytest.mark.postgres
@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_row_that_postgres_cannot_take_is_named(run, app, player, postgres):
    player.play_holes(holes=1)
    tamper(app, hints="x")
    backup = run("backup", "-").stdout_bytes
    result = run("restore", "-", input=backup, DATABASE_URL=postgres.new_database())
    assert "games.hints is damaged in row 1" in result.stderr


def test_commands_leave_a_newer_database_alone(run, app, database):
    with app.app_context():
        execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "newer than this release" in run("prune").stderr
    # A SQLite file is copied whole, whatever its schema.
    assert run("backup", "-").exit_code == (1 if database else 0)


def test_prune_keeps_the_days_of_a_streak(run, app):
    play_holes(app, "daily", RoundCode.of_day(date(2025, 1, 1)), holes=1)
    tamper(app, played_at=0)
    assert "Deleted 0 " in run("prune").stdout


def test_prune_deletes_only_unfinished_games_abandoned_long_ago(run, app):
    for device, holes in (("abandoned", 1), ("finished", 9), ("unreadable", 1), ("a year away", 1)):
        play_holes(app, device, holes=holes)
    tamper(app, played_at=now_ms() - 401 * DAY_MS)
    tamper(app, tables.games.c.id == 3, moves="111/")
    tamper(app, tables.games.c.id == 4, played_at=now_ms() - 366 * DAY_MS)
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


def test_the_operator_can_take_a_score_off_a_leaderboard(run, app, player, friend):
    friend.play_holes(style=best)
    total = player.play_holes().round.total
    assert "Took the -14 of " in run("remove-score", "--round", CODE, "--row", 1).stdout
    assert [row["data-total"] for row in player.open().all("[data-total]")] == [str(total)]
    assert "taken this score off" in friend.open().text
    assert friend.page.stat("round") == -14
    assert "has 1 row" in run("remove-score", "--round", CODE, "--row", 2).stderr
    tamper(app, played_at=0)
    assert "Deleted 0 " in run("prune").stdout


def test_stats_count_players_and_rounds_in_all_and_lately(run, app):
    play_holes(app, "long ago")
    tamper(app, started_at=1, played_at=2, finished_at=2)
    play_holes(app, "today")
    play_holes(app, "today", OTHER_CODE, holes=1)
    _, *counts, size = (line.split() for line in run("stats").stdout.splitlines())
    assert [line[-2:] for line in counts] == [["2", "1"], ["3", "2"], ["2", "1"]]
    assert float(size[-2]) > 0


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("how", ["deleted", "renamed", "removed", "joined"])
def test_a_name_that_is_gone_cannot_be_read_in_the_data_folder(run, player, friend, data_dir, how):
    def is_readable():
        return any(b"Rumpelstiltskin" in file.read_bytes() for file in data_dir.iterdir())

    friend.rename("Ada")
    player.rename("Rumpelstiltskin")
    assert is_readable()
    if how == "deleted":
        player.open("/me/delete")
        player.submit(".danger")
    elif how == "renamed":
        player.rename("R")
    elif how == "removed":
        run("remove-name", "Rumpelstiltskin")
    else:
        player.open(friend.submit("form[action$=transfer] button").one("#transfer-link")["href"])
        player.submit("main form button")
    assert not is_readable()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("target", ["-", "elsewhere.zip"])
def test_a_backup_to_another_place_needs_no_room_in_the_data_folder(
    run, app, data_dir, monkeypatch, target
):
    def copy(source, target, real=sqlite.copy):
        if data_dir in target.parents:
            raise sqlite3.OperationalError("database or disk is full")
        real(source, target)

    monkeypatch.setattr(sqlite, "copy", copy)
    monkeypatch.chdir(data_dir.parent)
    assert run("backup", target).exit_code == 0
    assert f"cannot be copied to {data_dir}: database or disk is full" in run("backup").stderr


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_no_write_begins_during_anothers_turn(app, data_dir, monkeypatch):
    monkeypatch.setattr(sqlite, "TIMEOUT_SECONDS", 0)
    with app.app_context(), sqlite.write_lock(data_dir / "golf.sqlite3"):
        for write in (check_writable, transaction().__enter__):
            with pytest.raises(exc.TimeoutError):
                write()


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_swamped_worker_does_not_give_up_its_turn(app, data_dir, monkeypatch):
    pauses = []

    def come_back_a_minute_later(pause):
        pauses.append(pause)
        if len(pauses) == 5:
            other_writer.close()

    slow = SimpleNamespace(sleep=come_back_a_minute_later, monotonic=lambda: 60 * len(pauses))
    monkeypatch.setattr(sqlite, "time", slow)
    with app.app_context(), ExitStack() as other_writer:
        other_writer.enter_context(sqlite.write_lock(data_dir / "golf.sqlite3"))
        check_writable()
    assert len(pauses) == 5
