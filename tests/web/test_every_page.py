import re

import pytest

from tests.support.clubs import found
from tests.support.lines import CODE, OTHER_CODE
from tests.support.stored import play_holes


@pytest.fixture
def database():
    return {}


@pytest.mark.parametrize("is_in_a_club", [False, True])
def test_the_menu_has_rows_that_all_work_and_none_repeats_the_bar(player, is_in_a_club):
    if is_in_a_club:
        found(player)
    page = player.open()
    links = {link["href"] for link in page.all("#menu a")}
    assert len(page.all("#menu li")) <= 9
    assert not links & {link["href"] for link in page.all(".bar a")}
    assert {player.get(link).status for link in links} == {200}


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
    assert bars == {("Play", "Today", "Tour", "New", "Menu")}
