from datetime import date

import pytest

from app.core.engine.code import RoundCode
from tests.support.lines import CODE
from tests.support.stored import play_holes, rows

LONG_DAILY = RoundCode.of_day(date(2026, 1, 1))


@pytest.mark.parametrize(
    ("moves", "action", "is_aided"),
    [
        ("35", "undo", False),
        ("35", "restart", False),
        ("35dd1", "undo", False),
        ("3d", "undo", True),
        ("35dd1", "restart", True),
        ("", "hint", True),
    ],
)
def test_only_learning_something_of_the_stock_is_aid(player, app, moves, action, is_aided):
    player.open()
    player.play(moves)
    assert not player.click(action).all("#question")  # alone, so it never asks
    player.play_holes()
    assert player.page.one("tr.mine").has_attr("data-aided") == is_aided
    assert ("with help" in player.page.one("#result-text").text) == is_aided


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("action", ["undo", "restart", "hint"])
@pytest.mark.parametrize("code", [CODE, LONG_DAILY])
def test_in_company_the_page_asks_once(player, app, code, action, htmx):
    play_holes(app, "friend", holes=1)
    player.open(f"/r/{code}")
    player.play("dd")
    before = rows(app)
    confirm = player.click(action, htmx).one("#question button")
    assert rows(app) == before
    player.press(htmx, action=confirm["value"])
    assert rows(app)[-1].aided == 1
    player.play("d")
    assert not player.click("undo").all("#question")


def test_in_company_a_play_is_still_taken_back_unasked(player, app):
    play_holes(app, "friend", holes=1)
    player.open()
    player.play("3")
    assert player.click("undo").stat("left") == 35


def test_following_hints_reaches_what_they_promise(player, app):
    player.play_holes(holes=1)
    page = player.page
    while not page.all("[data-action=next]"):
        hinted = player.press(action="hint")
        assert (
            "can still clear it, with 4 to spare. (Hints see the face-down cards.)" in hinted.text
        )
        button = hinted.one("[data-hinted]")
        page = player.press(**{button["name"]: button["value"]})
        assert not page.all("[data-hinted]")
    assert page.one("[data-hole='2']")["data-score"] == "-4"
    assert "This hole is over" in player.press(action="hint").text


def test_a_hint_survives_a_reload_and_asking_twice_counts_once(player, app):
    player.open()
    player.press(action="hint")
    player.press(action="hint")
    assert player.open().one("[data-hinted]")["data-card"] == "QD"
    assert rows(app)[0].hints == 1
