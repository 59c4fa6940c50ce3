from concurrent.futures import ThreadPoolExecutor

from app.database import now_ms
from app.models import transfers
from tests.support import tables
from tests.support.lines import CODE, OTHER_CODE
from tests.support.player import Player
from tests.support.stored import rows
from tests.support.transfers import accept, listed, transfer_link


def test_a_transfer_acts_only_when_confirmed_and_keeps_both_devices_rounds(player, friend):
    player.play_holes(holes=1)
    player.rename("Ada")
    friend.play_holes(OTHER_CODE, holes=1)
    link = transfer_link(player)
    assert "Ada" in friend.open(link).text
    assert listed(friend.get("/rounds")) == [f"/r/{OTHER_CODE}"]
    both = [f"/r/{OTHER_CODE}", f"/r/{CODE}"]
    assert listed(accept(friend, link)) == listed(player.get("/rounds")) == both


def test_a_transfer_link_works_once(player, friend, app):
    link = transfer_link(player)
    third = Player(app)
    third.open(link)
    assert accept(friend, link).status == 200
    assert friend.submit("main form button").status == 200  # the second half of a double click
    assert third.submit("main form button").status == third.get(link).status == 410


def test_a_transfer_link_expires_and_is_stored_only_as_a_hash(player, friend, app, monkeypatch):
    link = transfer_link(player)
    assert link.rpartition("/")[2] not in str(rows(app, tables.transfers))
    monkeypatch.setattr(transfers, "now_ms", lambda: now_ms() + 15 * 60 * 1000)
    assert friend.get(link).status == 410
    transfer_link(friend)
    assert len(rows(app, tables.transfers)) == 1


def test_two_devices_accepting_each_others_links_at_once_end_up_as_one_player(player, friend, app):
    player.play_holes(holes=1)
    friend.play_holes(OTHER_CODE, holes=1)
    links = transfer_link(player), transfer_link(friend)
    friend.open(links[0])
    player.open(links[1])
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda who: who.submit("main form button").status, (player, friend))
    assert sorted(replies) == [200, 410]
    assert (len(rows(app)), len(rows(app, tables.players))) == (2, 1)


def test_back_after_a_transfer_shows_no_error(player, friend):
    accept(friend, link := transfer_link(player))
    assert friend.get(link).one("h1").text == "Your rounds"


def test_reloading_the_transfer_page_keeps_its_link_and_a_new_one_cancels_it(player, friend):
    link = transfer_link(player)
    assert player.get("/transfer").one("#transfer-link")["href"] == link
    another = transfer_link(player)
    assert (friend.get(link).status, accept(friend, another).status) == (410, 200)
    assert "Make a transfer link" in player.get("/transfer").text
