import pytest
from sqlalchemy import literal_column, text
from sqlalchemy.orm.exc import StaleDataError

from app.core.engine.game import Game, Hint
from app.core.engine.hole import Hole
from app.core.engine.round import Course, Round
from app.models import queries
from app.models.games import SavedGame
from app.rounds.saving import store
from tests.support.lines import CODE, OTHER_CODE, START, greedy
from tests.support.stored import play_holes, rows, tamper
from tests.support.tables import fetch
from tests.support.tables import games as table


def test_a_game_comes_back_as_it_was_saved(app):
    game = play_holes(app, "device", holes=2)
    game = game.with_hole(game.hole.move("d").restart().move("d")).with_hint(Hint("d", -3))
    with app.app_context():
        saved = queries.find_for_a_move("device", CODE, 1)
        saved.record(game)
        saved.save_move()
    with app.app_context():
        assert queries.find("device", CODE).game == game
        assert queries.find("another device", CODE) is None


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_move_writes_its_rows_page_and_no_index(app, player):
    player.open()
    player.play("d")
    with app.app_context():
        fetch(text("PRAGMA wal_checkpoint(TRUNCATE)"))
    player.play("d")
    with app.app_context():
        assert fetch(text("PRAGMA wal_checkpoint"))[0].log == 1  # pages


def test_a_row_as_the_docs_give_it_opens(app, player):
    """docs/stored-format.md, pinned. A later format needs a migration that makes this row work."""
    player.open()
    player.play("d")
    old = {
        "moves": greedy(START) + "/dd",
        "undone": "d",
        "scores": "8",
        "bests": "2",
        "pars": "3",
        "hint": "d -1",
    }
    tamper(app, code="0000008G", shuffles="0 0 0 0 0 0 0 0 0", version=48, hints=1, undos=1, **old)
    page = player.open()
    assert [page.stat(name) for name in ("hole", "stock", "round")] == [2, 14, 8]
    assert page.one("[data-score]")["data-par"] == "3"
    assert player.press(action="redo").stat("stock") == 13


def test_a_save_from_an_older_version_is_refused(app):
    play_holes(app, "device", holes=1)
    with app.test_request_context(method="POST"):
        saved = queries.find_for_a_move("device", CODE, 1)
        tamper(app, version=saved.version + 1)
        saved.record(saved.game.with_hole(saved.game.hole.move("d")))
        with pytest.raises(StaleDataError):
            saved.save_move()
        with pytest.raises(StaleDataError):
            store(saved)


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "111"},
        {"moves": "?"},
        {"moves": "d/d"},
        {"undone": "1"},
        {"scores": "x"},
        {"bests": "1 2 3"},
        {"shuffles": ""},
        {"hint": "9 9"},
    ],
)
def test_an_unreadable_row_spoils_only_its_own_game_and_is_never_overwritten(app, player, damage):
    player.play_holes(OTHER_CODE, holes=1)
    player.open()
    player.play("d")
    tamper(app, table.c.code == str(CODE), **damage)
    before = rows(app)[1]
    for reply in (player.press(action="draw"), player.get(f"/r/{CODE}")):
        assert reply.status == 422
        assert "left as it is" in reply.text
    assert "cannot be read" in player.open("/").one("#notice").text
    player.new_round()
    assert player.get("/rounds").status == player.get("/me/data.json").status == 200
    player.open(f"/r/{OTHER_CODE}")
    assert player.play("d").status == 200
    assert rows(app)[1] == before


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("column", [c.name for c in table.columns if "id" not in c.name])
@pytest.mark.parametrize("junk", ["'x'", "x'ff00'"])
def test_junk_in_any_column_is_never_a_server_error(app, player, friend, column, junk):
    player.play_holes()
    tamper(app, **{column: literal_column(junk)})
    for address in ("/", f"/r/{CODE}", f"/r/{CODE}/review/1", "/rounds", "/me/data.json"):
        assert max(player.get(address).status, friend.get(address).status) < 500


def test_an_unreadable_leader_does_not_spoil_the_round_for_others(app, player):
    play_holes(app, "leader")
    tamper(app, scores="x", total=-99)
    player.open()
    assert player.play("d").status == 200
    player.press(action="undo")
    player.play_holes()
    assert len(player.page.all("[data-total]")) == 1


def test_damage_is_logged_even_where_the_page_passes_over_it(app, player, caplog):
    player.play_holes(holes=1)
    tamper(app, scores="x")
    assert "1 round cannot be read" in player.get("/rounds").text
    assert (
        "Row 1 of games is unreadable: invalid literal for int() with base 10: 'x'" in caplog.text
    )


@pytest.mark.parametrize("bug", [AttributeError, TypeError, KeyError, ValueError])
def test_a_bug_does_not_pass_as_damage(player, monkeypatch, caplog, bug):
    def check(_hole):
        raise bug("a typo")

    player.play_holes(holes=1)
    monkeypatch.setattr(Hole, "check", check)
    assert player.open().status == 500
    assert "a typo" in caplog.text


def test_a_game_that_could_not_be_loaded_again_is_not_saved():
    game = Game(Round.begin(Course(CODE)))
    for move in greedy(START):
        game = game.with_hole(game.hole.move(move))
    with pytest.raises(ValueError, match=r"actions\.apply"):
        SavedGame.begin(Course(CODE)).record(game)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_every_commit_is_flushed(make_app):
    with make_app().app_context():
        assert fetch(text("PRAGMA synchronous"))[0][0] == 2  # FULL


def test_a_moves_own_update_has_any_column_that_changed(app):
    play_holes(app, "device", holes=1)
    with app.app_context():
        saved = queries.find_for_a_move("device", CODE, 1)
        saved.on_hint, saved.streak_day = ((1, 2),), 7  # no move changes these today
        saved.save_move()
    assert (rows(app)[0].on_hint, rows(app)[0].streak_day) == ("1:2", 7)
