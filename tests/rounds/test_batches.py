"""Several presses in one request."""

import pytest

from app.core.actions import MAX_PRESSES
from tests.support import stored
from tests.support.lines import CODE, START, greedy
from tests.support.stored import play_holes, rows


def taken(reply):
    return int(reply.one("#table")["data-taken"])


def test_presses_are_applied_in_order_and_saved_by_one_write(player, app):
    player.open()
    player.play("3")
    with stored.statements(app) as statements:
        assert taken(player.press(presses="KH undo? 5 draw")) == 4
    assert [statement.split()[0] for statement in statements] == ["SELECT", "UPDATE"]
    assert (rows(app)[0].moves, rows(app)[0].version) == ("35d", 5)


@pytest.mark.parametrize(
    ("presses", "count", "moves", "shown"),
    [("QD 9D KH", 2, "3", "[data-refused]"), ("QD draw undo? draw", 3, "3d", "#question")],
)
def test_they_stop_at_a_refusal_or_a_question(player, app, presses, count, moves, shown):
    play_holes(app, "company", holes=1)
    player.open()
    reply = player.press(presses=presses)
    assert (taken(reply), rows(app)[-1].moves, len(reply.all(shown))) == (count, moves, 1)


def test_they_stop_at_the_end_of_the_hole(player):
    player.open()
    *most, last = ("draw" if move == "d" else move for move in greedy(START))
    player.press(presses=" ".join(most[:20]))
    player.press(presses=" ".join(most[20:]))
    reply = player.press(presses=f"{last} next")
    assert (taken(reply), reply.stat("hole"), reply.stat("round")) == (1, 1, 8)


@pytest.mark.parametrize("before", ["", "3"])
def test_a_batch_sent_again_is_recognised_but_another_tabs_is_stale(player, app, before):
    player.open()
    page = player.play(before)
    for batch, status, count in (("a1", 200, 2), ("a1", 200, 2), ("b2", 409, 0)):
        player.page = page
        reply = player.press(presses="draw draw", batch=batch)
        assert (reply.status, taken(reply), rows(app)[0].moves) == (status, count, before + "dd")


@pytest.mark.parametrize(
    "fields",
    [
        {"presses": ""},
        {"presses": "draw ZZ"},
        {"presses": "draw " * (MAX_PRESSES + 1)},
        {"presses": "draw", "batch": "a b"},
    ],
)
def test_a_list_that_makes_no_sense_changes_nothing(player, app, fields):
    player.open()
    assert (player.press(**fields).status, rows(app)) == (400, [])


@pytest.mark.parametrize("htmx", [True, False])
def test_becoming_aided_alone_is_said_once_and_marked_from_then_on(player, friend, htmx):
    player.open()
    player.play("dd")
    assert "marked “with help”" in player.press(htmx, action="undo").one("#notice").text
    assert "marked “with help”" not in player.press(htmx, action="undo").text
    player.play_holes(holes=1)
    marks = (
        player.page.one("caption"),
        player.get(f"/r/{CODE}/review/1").one(".whose"),
        friend.get(f"/r/{CODE}/leaderboard").one("[data-thru]"),
    )
    assert all("with help" in each.text for each in marks)


def test_restart_says_that_undo_brings_the_moves_back_and_asks_in_its_own_words(player, app):
    player.open()
    player.play("3")
    assert (
        "Undo brings your moves back" in player.press(False, action="restart").one(".remark").text
    )
    play_holes(app, "company", holes=1)
    assert "If you restart" in player.press(presses="draw restart?").one("#question").text


@pytest.mark.parametrize("other", [{"batch": "othertab0"}, {}])
def test_a_batch_is_still_known_after_another_tab_has_moved(player, other):
    page = player.open()
    player.press(presses="draw draw", batch="firsttab0")
    player.press(presses="draw", **other)
    player.page = page
    reply = player.press(presses="draw draw", batch="firsttab0")
    assert (reply.status, taken(reply), reply.stat("stock")) == (409, 2, 13)


def test_a_receipt_does_not_count_a_refused_press(player):
    page = player.open()
    assert taken(player.press(presses="QD 9D KH", batch="a1")) == 2
    player.page = page
    assert taken(player.press(presses="QD 9D KH", batch="a1")) == 1


def test_they_stop_after_next_hole(player):
    player.open()
    player.play(greedy(START))
    reply = player.press(presses="next draw")
    assert (taken(reply), reply.stat("hole"), reply.stat("stock")) == (1, 2, 16)
