import pytest
from sqlalchemy import text

from app.database import now_ms
from tests.support import tables
from tests.support.lines import CODE, OTHER_CODE, best
from tests.support.stored import play_holes, rows, tamper
from tests.support.tables import execute

DAY_MS = 24 * 60 * 60 * 1000


def test_commands_leave_a_newer_database_alone(run, app, database):
    with app.app_context():
        execute(text("UPDATE alembic_version SET version_num = '9999'"))
    assert "newer than this release" in run("prune").stderr
    # A SQLite file is copied whole, whatever its schema.
    assert run("backup", "-").exit_code == (1 if database else 0)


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
