"""Nobody is given a link that is not theirs, and a name that is deleted is gone."""

import pytest

from tests.support.clubs import ask, claim, current, found, join, play_week, press, standings
from tests.support.lines import greedy
from tests.support.player import Player
from tests.support.stored import everything
from tests.support.transfers import accept, listed


def delete_data(someone):
    someone.open("/me/delete")
    return someone.submit(".danger")


@pytest.mark.parametrize("who", ["a stranger", "a removed member"])
def test_a_waiting_claim_never_learns_a_renewed_link(player, friend, app, link, who):
    claimant, code = friend if who == "a removed member" else Player(app), current(player, link)
    ask(player, link, "remove", number=2)
    claimant.play_holes(code)
    claim(claimant, link, "Ada")
    assert link[-32:] in claimant.get("/clubs").html
    renewed = press(player, link, "renew").one("#club-link")["href"]
    pages = (
        "/",
        "/clubs",
        "/rounds",
        "/me/data.json",
        f"/r/{code}",
        f"/r/{code}/leaderboard",
        link,
    )
    replies = [claimant.get(page) for page in pages]
    for path in ("claim", "claim/drop", "claim/confirm", "join", "leave", "organiser"):
        replies.append(claimant.post(f"{link}/{path}", number=1, player=9, name="Eve"))
    assert not any(renewed[-32:] in reply.html for reply in replies)
    press(player, renewed, "confirm-claim")
    assert renewed[-32:] in claimant.get("/clubs").html


@pytest.mark.parametrize("deleter", ["the new browser", "the old browser"])
def test_deleting_from_either_browser_takes_the_name_and_the_other_can_come_back(
    player, friend, app, link, deleter
):
    play_week(player, link, (friend, greedy))
    claim(chat := Player(app), link, "Bo")
    press(player, link, "confirm-claim")
    gone, other = (chat, friend) if deleter == "the new browser" else (friend, chat)
    delete_data(gone)
    assert standings(player, link) == [("A former member", 10), ("Ada", 0)]
    join(other, link, "Robert")
    assert standings(player, link) == [("Robert", 10), ("Ada", 0)]


@pytest.mark.parametrize("then", ["deletes", "joins again"])
def test_a_place_that_was_left_stays_ones_own_through_a_claim_on_another(
    player, friend, app, link, then
):
    play_week(player, link, (friend, greedy))
    press(friend, link, "leave")
    claim(friend, link, "Ada")
    if then == "deletes":
        delete_data(friend)
        assert "'Bo'" not in str(everything(app))
    else:
        press(friend, link, "drop-claim")
        join(friend, link, "Bo")
        assert standings(player, link) == [("Bo", 10), ("Ada", 0)]


def test_a_join_that_arrives_after_the_deletion_stores_nothing(app, link):
    cy = Player(app)
    cy.open(link)
    slow_tab = cy.twin()
    slow_tab.page = cy.page
    delete_data(cy)
    assert slow_tab.submit("[data-action=join]", name="Rumpelstiltskin").status == 409
    assert "Rumpelstiltskin" not in str(everything(app))
    assert join(slow_tab, link, "Cy").status == 200  # as after a reply that was lost


@pytest.mark.parametrize("how", ["founds", "joins"])
def test_a_name_in_another_club_changes_no_leaderboard(player, friend, app, link, how):
    friend.play_holes(code := current(friend, link))
    if how == "founds":
        found(friend, club="Work", name="Dr Smith")
    else:
        join(friend, found(Player(app), club="Work"), "Dr Smith")
    assert player.get(f"/r/{code}/leaderboard").one("[data-total] bdi").text == "Bo"


def test_a_player_can_sign_the_other_browsers_out(player, app, link):
    player.play_holes(holes=1)
    assert player.open("/transfer").one("[data-browsers]")["data-browsers"] == "1"
    recovery = player.submit("#make-recovery").one("#recovery-link")["href"]
    accept(borrowed := Player(app), recovery)
    assert "2 browsers have your rounds" in player.get("/rounds").text
    for each in (player, borrowed):
        each.open("/transfer")
    assert player.submit("[data-action=sign-out]").one("[data-browsers]")["data-browsers"] == "1"
    borrowed.submit("[data-action=sign-out]")
    assert (listed(borrowed.get("/rounds")), borrowed.get(recovery).status) == ([], 410)
    assert link[-32:] not in borrowed.get("/clubs").html
    assert len(listed(player.get("/rounds"))) == 1


def test_someone_removed_who_deletes_their_data_cannot_be_put_back(player, friend, app, link):
    claim(Player(app), link, "Bo")
    press(player, link, "confirm-claim")
    ask(player, link, "remove", number=2)
    delete_data(friend)
    assert not player.get(f"{link}/manage").all("[data-action=put-back]")


def test_the_download_has_a_club_that_was_left_but_not_its_link(player, friend, link):
    play_week(player, link, (friend, greedy))
    press(friend, link, "leave")
    (club,) = friend.get("/me/data.json").response.json["clubs"]
    assert (club["member_name"], club["token"], club["results"][0]["points"]) == ("Bo", None, 10)


def test_joining_and_sharing_say_who_will_see_what(app, player, link):
    assert "Anyone who has the club’s link sees this name." in Player(app).open(link).text
    player.play_holes(current(player, link))
    assert link in player.page.one("#result-text").text
    assert "This has the club’s link." in player.page.one("#share").text
