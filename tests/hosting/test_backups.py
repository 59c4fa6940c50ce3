"""`golf backup` and `golf restore`."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
import time_machine
from sqlalchemy import text

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.database import checkpoint, db, sqlite
from tests.support.lines import OTHER_CODE
from tests.support.player import Player
from tests.support.stored import everything, rows, tamper
from tests.support.tables import execute
from tests.support.waiting import finish_analyses

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.mark.parametrize("onto", ["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def test_a_backup_restores_onto_either_database_with_its_key(
    run, app, player, make_app, tmp_path, onto, request
):
    player.play_holes(OTHER_CODE)
    player.play_holes(holes=2)
    player.rename("Zoë")
    player.play_holes(RoundCode(Kind(holes=3), 8))
    player.submit("[data-action=analyse]")  # which makes drills
    finish_analyses()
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


@on_sqlite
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
@on_sqlite
def test_a_row_that_postgres_cannot_take_is_named(run, app, player, postgres):
    player.play_holes(holes=1)
    tamper(app, hints="x")
    backup = run("backup", "-").stdout_bytes
    result = run("restore", "-", input=backup, DATABASE_URL=postgres.new_database())
    assert "games.hints is damaged in row 1" in result.stderr


@on_sqlite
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


def zero_the_first_page_of(name, app, data_dir):
    """Of a table or an index. Returns a function that mends it."""
    with app.app_context():
        checkpoint()
        db.engine.dispose()
    with closing(sqlite3.connect(file := data_dir / "golf.sqlite3")) as connection:
        query = "SELECT rootpage FROM sqlite_schema WHERE name = ?"
        (page,) = connection.execute(query, [name]).fetchone()
    whole = file.read_bytes()
    file.write_bytes(whole[: (page - 1) * 4096] + bytes(4096) + whole[page * 4096 :])
    return lambda: file.write_bytes(whole)


@on_sqlite
@pytest.mark.parametrize("name", ["games", "ix_games_streak", "secret_keys", "drills"])
def test_a_damaged_database_gives_an_error_and_no_backup_and_can_be_replaced(
    run, app, player, data_dir, tmp_path, name
):
    player.play_holes(holes=1)
    before, good = everything(app), run("backup", "-").stdout_bytes
    zero_the_first_page_of(name, app, data_dir)
    (folder := tmp_path / "backups").mkdir()
    for target in (folder, "-"):
        result = run("backup", target)
        assert (result.exit_code, result.stdout, "is damaged" in result.stderr) == (1, "", True)
    assert list(folder.iterdir()) == []
    assert run("restore", "--force", "-", input=good).exit_code == 0
    assert everything(app) == before


@on_sqlite
@pytest.mark.parametrize(
    ("edit", "words"),
    [("DELETE FROM players", "has lost its row in players"), ("DROP TABLE drills", "drills")],
)
def test_a_database_that_could_not_be_restored_is_not_saved(run, player, data_dir, edit, words):
    player.play_holes(holes=1)
    with closing(sqlite3.connect(data_dir / "golf.sqlite3")) as connection, connection:
        connection.execute(edit)
    result = run("backup", "-")
    assert (result.exit_code, words in result.stderr) == (1, True)


@on_sqlite
def test_the_health_check_fails_for_as_long_as_the_file_is_damaged(app, player, data_dir):
    player.play_holes(holes=1)
    mend = zero_the_first_page_of("games", app, data_dir)
    assert player.open().status == 503
    assert [player.get("/healthz").status for _ in range(2)] == [503, 503]
    mend()
    assert player.get("/healthz").status == 200


def test_both_say_where_the_data_is_how_much_and_how_old(run, player, database, data_dir, tmp_path):
    with time_machine.travel(datetime(2026, 3, 1, 9, 30, tzinfo=UTC), tick=False) as clock:
        player.play_holes(holes=1)
        player.play_holes(OTHER_CODE, holes=1)
        clock.move_to(datetime(2026, 3, 4, 9, 30, tzinfo=UTC))
        said = [
            run("backup", tmp_path / "golf.zip").stdout,
            run("backup", "-").stderr,
            run("restore", "--force", tmp_path / "golf.zip").stdout,
            run("restore", tmp_path / "golf.zip").stderr,
        ]
    for words in said:
        assert ("PostgreSQL, golf" if database else f"SQLite, in {data_dir}/golf.sqlite3") in words
        assert "1 player and 2 games, last played 2026-03-01 09:30 UTC (3 days ago)" in words


@on_sqlite
def test_a_restore_does_not_guess_a_new_data_folder(run, app, tmp_path, monkeypatch):
    backup = run("backup", "-").stdout_bytes
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    assert "Set GOLF_DATA_DIR" in run("restore", "-", input=backup, GOLF_DATA_DIR=None).stderr
    assert list(elsewhere.iterdir()) == []


@on_sqlite
def test_an_emptied_database_is_not_backed_up_and_is_restored_without_force(run, app, data_dir):
    backup = run("backup", "-").stdout_bytes
    with app.app_context():
        db.engine.dispose()
    (data_dir / "golf.sqlite3").write_bytes(b"")
    assert "0 bytes" in run("backup", "-").stderr
    assert run("restore", "-", input=backup).exit_code == 0


@on_sqlite
def test_a_database_from_before_the_table_of_keys_is_saved_with_its_key_file(run, data_dir):
    shutil.unpack_archive(
        Path(__file__).with_name("released") / "e6e4108/data.tar.gz", data_dir, filter="data"
    )
    with ZipFile(BytesIO(run("backup", "-").stdout_bytes)) as backup:
        assert backup.read("secret_key").split() == (data_dir / "secret_key").read_bytes().split()
