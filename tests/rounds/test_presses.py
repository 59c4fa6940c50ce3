import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from app.core.engine.refusals import IllegalMove
from app.core.engine.round import tee
from app.table import sentences
from app.web.labels import card_name
from tests.support import stored, tables
from tests.support.lines import CODE, OTHER_CODE, START, best, drawn, greedy
from tests.support.player import HTMX
from tests.support.stored import rows

DAY = 24 * 60 * 60


def test_home_is_a_dealt_table_that_stays_the_same_and_stores_nothing(player, app):
    page = player.open("/")
    assert [len(column.select("button[data-card]")) for column in page.all("[data-column]")] == [
        5
    ] * 7
    assert "Hole 1/9 Left 35 Stock 16 Score 0" in page.text
    assert player.open("/").cards == page.cards
    assert rows(app) == rows(app, tables.players) == []


def test_a_click_plays_a_card_and_is_saved(player, app):
    player.open()
    reply = player.press(card="QD")
    assert (reply.top, reply.stat("left")) == ("QD", 34)
    assert "<html" not in reply.html
    assert "Played Queen of diamonds. Ace of hearts exposed." in reply.one("#announcer").text
    assert [(row.moves, row.version) for row in rows(app)] == [("3", 1)]


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize(
    ("button", "reason"),
    [
        ({"card": "9D"}, "Only a 10 or a Queen goes on a Jack."),
        ({"card": "TD"}, "The 10 of diamonds is covered."),
        ({"action": "undo"}, "Nothing to undo."),
        ({"action": "redo"}, "Nothing to redo."),
        ({"action": "next"}, "This hole is not over yet."),
    ],
)
def test_a_refused_move_changes_nothing_and_says_why(player, app, button, reason, htmx):
    before = player.open()
    reply = player.press(htmx, **button)
    assert reply.one(".remark").text == reason
    assert (reply.cards, rows(app)) == (before.cards, [])


def test_undo_redo_and_restart(player):
    dealt = player.open().cards
    later = player.play("35d").cards
    assert player.press(action="undo").stat("stock") == 16
    assert player.press(action="redo").cards == later
    assert player.press(action="restart").cards == dealt


def test_a_hole_ends_with_its_score_and_can_be_reopened_until_next_hole(player):
    assert not player.open().all("[data-action=next]")
    over = player.play(greedy(START))
    assert "8 cards left" in over.text
    assert (over.one("[data-hole='1']")["data-score"], over.stat("round")) == ("8", 8)
    assert over.one("[data-hole='1']")["data-best"] == "2"
    assert over.one("[data-hole='1']")["data-par"] == "3"
    assert len(over.all("[data-action=undo]")) == 1
    reopened = player.press(action="undo")
    assert (reopened.stat("round"), reopened.all("[data-score], [data-best]")) == (
        0,
        [],
    )
    player.press(action="redo")
    second = player.press(action="next")
    assert (second.stat("hole"), second.stat("left"), second.stat("round")) == (2, 35, 8)
    assert "Nothing to undo" in player.press(action="undo").text


def test_a_whole_round_without_javascript(player, app):
    player.open()
    for number in range(1, 10):
        player.play(best(tee(CODE, number)), htmx=False)
        last_table = player.page
        player.press(htmx=False, action="next")
    summary = player.page
    assert (summary.one("h1").text, summary.one(".stamp").text) == (
        "6 of 9 holes cleared",
        "Total −14",
    )
    assert "31 under par." in summary.one("[data-against-par]").text
    assert summary.one("[data-leaderboard] [data-total]")["data-total"] == "-14"
    assert summary.all("[data-action=new]")
    finished = rows(app)
    assert finished[0].total == summary.stat("round") == -14

    for action in ("next", "undo"):  # from an old tab
        player.page = last_table
        assert "Round complete" in player.press(action=action).text
    assert rows(app) == finished


@pytest.mark.parametrize("moves_before", ["", "d"])
def test_the_same_request_eight_times_at_once_applies_once(player, app, moves_before):
    player.open()
    action, fields = player.play(moves_before).table_form
    together = Barrier(8)

    def send(tab):
        together.wait()
        return tab.send("POST", action, data=fields | {"action": "draw"}, headers=HTMX)

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(send, [player.twin() for _ in range(8)]))
    assert sorted(reply.status for reply in replies) == [200] + [409] * 7
    assert {reply.stat("stock") for reply in replies} == {15 - len(moves_before)}
    assert [row.moves for row in rows(app)] == [moves_before + "d"]
    assert len(rows(app, tables.players)) == 1


def test_a_stale_tab_is_shown_the_true_position(player):
    player.open()
    stale = player.twin()
    stale.open()
    truth = player.play("35")
    reply = stale.press(action="draw")
    assert (reply.status, reply.cards) == (409, truth.cards)
    assert stale.press(action="draw").stat("stock") == 15


def test_two_rounds_in_two_tabs_do_not_disturb_each_other(player):
    player.open()
    other = player.twin()
    other.open(f"/r/{OTHER_CODE}")
    for stock in (15, 14):
        assert player.play("d").stat("stock") == other.play("d").stat("stock") == stock
    assert player.open("/").link.endswith(str(OTHER_CODE))


def test_a_game_survives_a_restart_and_a_year_away(player, make_app, monkeypatch):
    player.open()
    left = player.play("35d")
    assert (player.cookie.expires.timestamp() - time.time()) / DAY > 399
    later = time.time() + 366 * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    returning = player.twin(make_app())
    assert returning.open("/").cards == left.cards
    returning.page = left  # and the page that was left open still works
    assert returning.press(action="undo").status == 200


def test_no_reply_names_a_card_of_the_stock(player, app):
    with app.test_request_context():
        names = {card: card_name(card) for card in START.stock}
    replies = [player.open(), player.press(action="hint"), player.get("/me/data.json")]
    for card in START.stock:
        for reply in replies:
            assert f'"{card}"' not in reply.html
            assert names[card] not in reply.html


def test_a_move_is_one_read_and_one_write(player, app):
    player.open()
    player.play("3")
    with stored.statements(app) as statements:
        reply = player.play("5")
    assert [statement.split()[0] for statement in statements] == ["SELECT", "UPDATE"]
    assert "Set-Cookie" not in reply.headers


@pytest.mark.parametrize(("card", "top"), [("KC", "AD"), ("AC", "KD")])
def test_a_king_refused_on_an_ace_says_that_they_can_connect(app, card, top):
    with pytest.raises(IllegalMove) as refusal:
        drawn(card, top).after("1")
    with app.test_request_context():
        assert "A new round can have them connect" in sentences.refusal(refusal.value)


@pytest.mark.parametrize("meanwhile", ["", "d"])
def test_one_undo_brings_back_all_that_restart_took_off(player, meanwhile):
    player.open()
    played = player.play(greedy(START)[:30]).cards
    assert not player.press(action="restart").one("#undo").has_attr("aria-disabled")
    for move in meanwhile:
        player.play(move)
        player.press(action="undo")
    player.open()
    assert player.press(action="undo").cards == played
