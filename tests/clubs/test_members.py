"""A member is not a browser."""

from datetime import timedelta

import pytest

from tests.support import tables
from tests.support.clubs import ask, claim, current, found, join, play_week, press, standings
from tests.support.lines import CODE, best, greedy, lazy
from tests.support.player import Player
from tests.support.stored import everything, rows
from tests.support.transfers import accept, listed, transfer_link


@pytest.fixture
def chat(app, link):
    """Bo in a chat app's browser, who has said so."""
    chat = Player(app)
    assert "You can play now" in claim(chat, link, "Bo").text
    return chat


@pytest.mark.parametrize("confirmer", ["player", "friend"])
def test_a_claim_counts_once_it_is_confirmed_and_shares_nothing_else(
    player, friend, chat, link, confirmer, request
):
    friend.play_holes(holes=1)
    found(friend, club="Another", name="Bo")
    chat.play_holes(code := current(chat, link))
    assert "counts once your place in the club is confirmed" in chat.page.text
    assert "Bo still to play" in player.open(link).text
    press(request.getfixturevalue(confirmer), link, "confirm-claim")
    friend.play_holes(code, style=best)
    assert "Your first score for that week stands" in friend.page.text
    press(player, link, "open-round")
    assert standings(chat, link) == [("Bo", 10), ("Ada", 0)]
    assert chat.page.one(".mine bdi").text == "Bo"
    assert listed(chat.get("/rounds")) == [f"/r/{code}"]
    assert "Another" not in chat.get("/clubs").text + chat.get("/me/data.json").html


def test_nobody_else_can_confirm_a_claim(cy, app, link):
    stranger = Player(app)
    claim(stranger, link, "Bo")
    fields = {"player": rows(app, tables.players)[-1].id, "number": 2}
    before = everything(app)
    for someone in (stranger, cy):
        assert not someone.open(link).all("[data-action=confirm-claim]")
        assert someone.post(f"{link}/claim/confirm", **fields).status == 403
    assert stranger.post(f"{link}/rounds").status == 403
    assert everything(app) == before


@pytest.mark.parametrize("how", ["refused", "withdrawn", "undone"])
def test_a_claim_can_be_refused_or_undone_with_its_score(player, friend, chat, link, how):
    chat.play_holes(code := current(chat, link), style=best)
    if how == "undone":
        press(player, link, "confirm-claim")
    total = friend.play_holes(code, style=lazy).round.total
    press(
        chat if how == "withdrawn" else friend,
        link,
        "refuse-claim" if how == "refused" else "drop-claim",
    )
    assert chat.open(link).all("[data-action=join]")
    assert [row.total for row in rows(player.app, tables.club_results)] == [total]


def test_a_claim_confirmed_after_the_week_has_closed_changes_no_points(player, chat, link):
    play_week(player, link, (chat, best), (player, lazy))
    press(player, link, "confirm-claim")
    assert standings(player, link) == [("Ada", 10), ("Bo", 0)]


def test_claims_are_limited_until_old_ones_lapse(app, link, clock):
    assert [claim(Player(app), link, "Bo").status for _ in range(4)] == [200, 200, 200, 400]
    clock.shift(timedelta(days=15))
    assert claim(Player(app), link, "Bo").status == 200


def test_a_taken_name_leads_to_thats_me(player, friend, app, link):
    page = join(Player(app), link, " \uff22O")
    assert (page.status, page.one("[data-action=claim]").text.strip()) == (400, "That’s me: Bo")
    assert "is called Ada already" in press(friend, link, "rename", name="ada").text
    assert standings(player, link) == [("Ada", 0), ("Bo", 0)]
    press(friend, link, "rename", name="Bob")
    assert standings(player, link) == [("Ada", 0), ("Bob", 0)]


@pytest.mark.parametrize("how", ["the organiser", "a transfer"])
def test_two_members_who_are_one_person_can_be_merged(player, friend, cy, link, how):
    play_week(player, link, (friend, best), (player, greedy), (cy, lazy))
    play_week(player, link, (cy, best), (player, lazy))
    if how == "a transfer":
        accept(cy, transfer_link(friend))
    else:
        ask(player, link, "merge", number=3, into=2)
        assert "one member now" in player.submit(".danger").text
    assert standings(cy, link) == [("Bo", 20), ("Ada", 14)]
    assert cy.page.one(".mine bdi").text == "Bo"


def test_someone_removed_by_mistake_is_put_back_with_their_points(player, friend, link):
    play_week(player, link, (friend, greedy))
    friend.play_holes(current(friend, link))
    assert "Remove Bo?" in player.get(f"{link}/ask/remove?number=2").text
    ask(player, link, "remove", number=2)
    assert friend.open(link).all("[data-action=join]")
    press(player, link, "put-back")
    press(player, link, "open-round")
    assert standings(friend, link) == [("Bo", 20), ("Ada", 0)]


@pytest.mark.parametrize("how", ["leaves", "deletes"])
def test_a_club_passes_to_its_longest_standing_member_and_goes_with_its_last(
    player, friend, cy, app, link, how
):
    def go(someone):
        if how == "leaves":
            return press(someone, link, "leave")
        someone.open("/me/delete")
        return someone.submit(".danger")

    go(player)
    assert friend.open(link).all("[data-manage]")
    assert not cy.open(link).all("[data-manage]")
    go(friend)
    go(cy)
    assert rows(app, tables.clubs) == []


@pytest.mark.parametrize("is_member_too", [False, True])
def test_a_club_follows_its_organiser_to_another_device(player, app, link, is_member_too):
    laptop = Player(app)
    if is_member_too:
        join(laptop, link, "Laptop")
    accept(player, transfer_link(laptop))
    assert len(standings(laptop, link)) == 2
    assert laptop.page.all("[data-manage]")


def test_a_founder_is_urged_to_save_a_recovery_link_which_lasts(player, app, link, clock):
    def recovery_link():
        player.open("/transfer")
        return player.submit("#make-recovery").one("#recovery-link")["href"]

    assert "Save a recovery link" in player.open(link).text
    cancelled, saved = recovery_link(), recovery_link()
    transfer_link(player)
    assert "Save a recovery link" not in player.open(link).text
    for _ in range(2):
        clock.shift(timedelta(days=500))
        cookieless = Player(app)
        assert cookieless.get(cancelled).status == 410
        accept(cookieless, saved)
        assert cookieless.open(link).all("[data-manage]")


def test_the_host_can_remove_a_members_name(player, link, run):
    run("remove-name", "Bo")
    assert "Bo" not in dict(standings(player, link))


@pytest.mark.parametrize("how", ["the organiser", "a transfer"])
def test_a_merge_keeps_the_points_of_long_ago(player, friend, cy, link, how):
    press(player, link, "change", season_length="1", holes="1")
    play_week(player, link, (cy, greedy))
    for _ in range(10):
        press(player, link, "open-round")
    if how == "a transfer":
        accept(cy, transfer_link(friend))
    else:
        ask(player, link, "merge", number=3, into=2)
    assert standings(player, f"{link}/seasons/1") == [("Bo", 10)]


def test_nobody_else_can_drop_a_claim(chat, cy, app, link):
    (waiting,) = (row for row in rows(app, tables.club_memberships) if row.claimed_at)
    fields = {"player": waiting.player_id, "number": 2}
    before = everything(app)
    for someone in (cy, Player(app)):
        assert someone.post(f"{link}/claim/drop", **fields).status == 403
    assert everything(app) == before


def test_a_removed_members_place_cannot_be_claimed_even_by_them(player, friend, app, link):
    ask(player, link, "remove", number=2)
    before = everything(app)
    for someone in (friend, Player(app)):
        assert someone.post(f"{link}/claim", number=2).status == 404
    assert everything(app) == before


def test_a_repeated_claim_is_the_first_one_and_a_claim_on_another_place_replaces_it(
    chat, cy, app, link, clock
):
    before = everything(app)
    clock.shift(timedelta(hours=1))
    chat.post(f"{link}/claim", number=2)
    assert everything(app) == before
    chat.post(f"{link}/claim", number=3)
    assert [row.member for row in rows(app, tables.club_memberships) if row.claimed_at] == [3]


@pytest.mark.parametrize("is_the_givers", [False, True])
def test_a_waiting_claim_goes_when_its_browser_is_joined_to_a_members(
    chat, cy, app, link, is_the_givers
):
    giver, taker = (chat, cy) if is_the_givers else (cy, chat)
    accept(taker, transfer_link(giver))
    assert not any(row.claimed_at for row in rows(app, tables.club_memberships))
    assert chat.open(link).one(".mine bdi").text == "Cy"


def test_a_founder_with_no_name_takes_the_one_that_they_gave(player, friend, link):
    player.play_holes()
    assert friend.get(f"/r/{CODE}/leaderboard").one("[data-total] bdi").text == "Ada"
