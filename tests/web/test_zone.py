import pytest

from app.core.tour import CODES
from tests.support.lines import best
from tests.support.transfers import transfer_link


@pytest.mark.parametrize("name", ["__init__/x", "__init__.py", "Europe", "", "a\0b", "../UTC"])
def test_a_time_zone_that_is_none_is_taken_as_utc(player, name):
    assert player.get("/daily/zone", query_string={"name": name}).status == 200
    assert {player.get(page).status for page in ("/rounds", "/short", "/clubs", "/drills")} == {200}


@pytest.mark.parametrize("tail", [")", "?_gl=1*a*_ga*b", "!'(x),;:@$[]|^", "%E3%80%82"])
def test_learning_the_time_zone_leads_back_to_a_mangled_link(player, friend, tail):
    back = transfer_link(player).removeprefix("http://localhost") + tail
    page = friend.get("/daily/zone", query_string={"name": "Asia/Tokyo", "back": back})
    assert page.one("h1").text == "Bring your rounds here"


def test_a_page_that_is_made_again_for_a_new_zone_keeps_its_offer_and_its_notice(player):
    player.play_holes(CODES[0], holes=1, style=best)
    first = player.post("/me/name", name="Ada", back="/today")
    again = player.get("/daily/zone?name=Asia/Tokyo&back=/today&again=1")
    for page in (first, again):
        assert (page.one("[data-offer]")["data-offer"], "Ada" in page.text) == ("recovery", True)
    assert not player.get("/today").all("#notice p")
