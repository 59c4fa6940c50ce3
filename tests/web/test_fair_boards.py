from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.table import grades
from tests.support.lines import CODE, OTHER_CODE, START, best, greedy, lazy
from tests.support.player import HTMX
from tests.support.stored import play_holes, rows, tamper

LONG_DAILY = RoundCode.of_day(date(2026, 1, 1))


def click(player, action, htmx=True):
    """As a browser does, which heeds the button's own address."""
    address, fields = player.page.table_form
    page = player.get(address) if action == "restart" else player.page  # that is in the menu
    address = page.one(f"[data-action={action}]").get("formaction", address)
    player.page = player.send(
        "POST", address, data=fields | {"action": action}, headers=HTMX if htmx else {}
    )
    return player.page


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
    assert not click(player, action).all("#question")  # alone, so it never asks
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
    confirm = click(player, action, htmx).one("#question button")
    assert rows(app) == before
    player.press(htmx, action=confirm["value"])
    assert rows(app)[-1].aided == 1
    player.play("d")
    assert not click(player, "undo").all("#question")


def test_in_company_a_play_is_still_taken_back_unasked(player, app):
    play_holes(app, "friend", holes=1)
    player.open()
    player.play("3")
    assert click(player, "undo").stat("left") == 35


def test_aided_rounds_rank_last_and_are_never_the_score_to_beat(player, friend, app):
    friend.play_holes(style=best)
    tamper(app, aided=1, hints=9)
    assert "Score to beat" not in player.open().html
    fair = play_holes(app, "fair", style=lazy).round.total
    assert f"Score to beat: {fair}." in player.open().one("meta[name=description]")["content"]
    board = friend.open().all("[data-total]")
    assert [(row["data-total"], row.has_attr("data-aided")) for row in board] == [
        (str(fair), False),
        ("-14", True),
    ]
    assert board[1].find_previous("th").text.startswith("With help")


def test_statistics_keep_aided_rounds_apart(player, app):
    player.play_holes(OTHER_CODE)
    tamper(app, aided=1)
    player.play_holes(RoundCode(Kind(OTHER_CODE.rules), 1))
    sheets = player.get("/rounds").all("[data-statistics]")
    assert {sheet["data-statistics"]: sheet.dd.text for sheet in sheets} == {
        "wrap": "1",
        "wrap-aided": "1",
    }


def test_no_later_par_shows_nor_a_rivals_score_for_a_hole_that_you_have_not_finished(player, app):
    theirs = play_holes(app, "leader").round.scores

    def shown():
        par, _, rival = (row.select("td")[:9] for row in player.open().all(".scorecard tbody tr"))
        board = player.get(f"/r/{CODE}/leaderboard")
        cells = (par, rival, board.all("[data-total] .chips > *"), board.all("[data-total] a"))
        return [
            [int(cell.text.split()[-1].replace("−", "-")) for cell in each if cell.text.strip("✓")]
            for each in cells
        ]

    assert shown() == [[3], [], [], []]
    player.play(greedy(START))
    assert shown() == [[3], [theirs[0]], [theirs[0]], []]
    player.press(action="next")
    assert shown() == [[3, -1], [theirs[0]], [theirs[0]], [theirs[0]]]


@pytest.mark.parametrize(
    ("score", "par", "mark", "square"),
    [
        (4, 7, "great", "🟩"),
        (6, 7, "good", "🟩"),
        (7, 7, "good", "🟩"),
        (9, 7, "", "🟨"),
        (12, 7, "", "🟧"),
        (13, 7, "", "🟥"),
        (0, -6, "great", "⛳"),
    ],
)
def test_a_hole_is_marked_against_par_and_a_clear_is_always_good(score, par, mark, square):
    assert (grades.mark(score, par), grades.square(score, par)) == (mark, square)
