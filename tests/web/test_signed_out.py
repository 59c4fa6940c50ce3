"""Every page and button of a browser that another has signed out says what is true."""

import pytest

from tests.support import tables
from tests.support.lines import CODE
from tests.support.player import HTMX
from tests.support.stored import everything, rows
from tests.support.transfers import accept, every_listed, transfer_link

TOLD = "has signed this one out"


@pytest.fixture
def outcast(player, friend):
    player.play_holes(holes=1)
    accept(friend, transfer_link(player))
    friend.open()
    player.post("/transfer/sign-out")
    return friend


@pytest.mark.parametrize(
    "url",
    [
        *(
            "/",
            "/today",
            "/tour",
            "/prizes",
            "/rounds",
            "/clubs",
            "/transfer",
            "/me/delete",
            "/me/data.json",
        ),
        *(f"/r/{CODE}", f"/r/{CODE}/review/1", f"/r/{CODE}/leaderboard"),
    ],
)
def test_each_page_says_so_once_and_offers_nothing_that_it_cannot_do(outcast, url):
    page = outcast.get(url)
    assert page.text.count(TOLD) == 1
    assert not page.all(".danger, [action$=transfer], [href$='data.json'], [data-browsers]")


@pytest.mark.parametrize(
    "url", ["/me/delete", "/transfer", "/transfer/sign-out", f"/r/{CODE}/again"]
)
def test_each_button_says_so_and_changes_nothing(outcast, app, url):
    before = everything(app)
    assert TOLD in outcast.post(url).text
    assert everything(app) == before


def test_a_table_left_open_does_not_blame_a_game_that_has_moved_on(outcast):
    for reply in (outcast.press(action="draw"), outcast.get(f"/r/{CODE}", headers=HTMX)):
        assert TOLD in reply.one("#notice").text
        assert "moved on" not in reply.text


def test_it_is_said_no_more_after_a_new_link_or_a_fresh_start(outcast, player, app):
    outcast.open()
    outcast.play("d")
    assert TOLD not in outcast.get("/rounds").text
    assert every_listed(outcast) == {f"/r/{CODE}"}
    assert TOLD not in accept(outcast, transfer_link(player)).text
    assert len(rows(app, tables.players)) == 1


def test_a_newcomer_is_not_told_that_rounds_were_deleted(player):
    assert "had no rounds" in player.post("/me/delete").text
