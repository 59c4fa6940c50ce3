import re

import pytest

from app.core.engine.round import tee
from tests.support.clubs import found
from tests.support.lines import CODE, OTHER_CODE, START, greedy, lazy
from tests.support.stored import play_holes


@pytest.fixture
def database():
    return {}


def test_the_hole_in_play_shows_its_par_and_later_holes_do_not(player):
    assert [cell.get("data-par") for cell in player.open().all("[data-hole]")] == ["3", *[None] * 8]
    assert player.page.one(".remark").text == "A steady player leaves 3 cards here. That is par."
    player.play_holes(holes=1)
    assert [cell["data-par"] for cell in player.page.all("[data-par]")] == ["3", "-1"]
    assert "A steady player clears this with 1 card to spare. That is par." in player.page.text


def test_a_result_says_one_thing_and_explains_par_the_first_time(player):
    player.open()
    result = player.play(greedy(START)).one("#result")
    assert result.h2.text.endswith("Nobody could clear this one")
    assert result.p.text.startswith("8 cards left. 5 over par. Par is what a steady player scores")
    assert [button.text for button in result.select(".button")] == ["Review", "Next hole"]
    player.press(action="next")
    player.open(f"/r/{OTHER_CODE}")
    assert "steady player" not in player.play(lazy(tee(OTHER_CODE, 1))).text


@pytest.mark.parametrize("is_in_a_club", [False, True])
def test_the_menu_has_rows_that_all_work_and_none_repeats_the_bar(player, is_in_a_club):
    if is_in_a_club:
        found(player)
    page = player.open()
    links = {link["href"] for link in page.all("#menu a")}
    assert len(page.all("#menu li")) <= 9
    assert not links & {link["href"] for link in page.all(".bar a")}
    assert {player.get(link).status for link in links} == {200}


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("is_from_the_same_page", [True, False])
@pytest.mark.parametrize(("before", "action"), [("d" * 15, "draw"), (greedy(START), "next")])
def test_one_tap_too_many_is_not_scolded(player, before, action, is_from_the_same_page, htmx):
    player.open()
    page = player.play(before)
    after = player.press(htmx, action=action)
    player.page = page if is_from_the_same_page else after
    reply = player.press(htmx, action=action)
    assert reply.cards == after.cards
    assert not reply.all(".spoken, [data-refused], #result .error")


def test_no_page_needs_a_golfer_to_read_it(player, app):
    play_holes(app, "rival", holes=3)
    player.play_holes()
    for address in (f"/r/{CODE}", f"/r/{CODE}/leaderboard", "/rounds", "/help", "/nowhere"):
        text = player.get(address).text
        assert not re.search(r"(?i)\b(thru|tee off|strokes?|closed hole|out of bounds)\b", text)


def test_the_bar_is_the_same_on_every_page(player):
    player.play_holes()
    pages = (f"/r/{OTHER_CODE}", f"/r/{CODE}", f"/r/{CODE}/review/1", "/rounds", "/drills", "/x")
    bars = {tuple(each.text for each in player.get(page).all(".bar nav > *")) for page in pages}
    assert len(bars) == 1


def test_redo_shows_only_when_there_is_something_to_redo(player):
    player.open()
    assert player.play("3").one("#redo").has_attr("hidden")
    assert not player.press(action="undo").one("#redo").has_attr("hidden")
