"""Nobody is stuck, nothing is lost, and everyone is told what happened."""

from datetime import timedelta

import pytest

from tests.support import tables
from tests.support.clubs import ask, claim, current, join, play_week, press, standings
from tests.support.lines import best, lazy
from tests.support.player import Player
from tests.support.stored import play_holes, rows

DAY = timedelta(days=1)


@pytest.fixture
def chat(app):
    return Player(app)


def notices(player):
    return [each.p.text for each in player.get("/today").all("[data-notice]")]


@pytest.mark.parametrize(("days", "fate"), [(1, "now counts"), (8, "its week had closed")])
def test_a_waiting_score_shows_and_both_are_told_what_became_of_it(
    player, chat, link, clock, days, fate
):
    claim(chat, link, "Bo")
    total = chat.play_holes(current(chat, link), style=lazy).round.total
    assert "by Tue 17 Mar, 20:00 UTC" in chat.page.one("[data-club-note]").text
    assert "waiting to be confirmed" in player.get("/today").text
    for someone in (player, chat):
        waiting = someone.open(link).one("[data-waiting-score]").text
        assert f"score of {total} is waiting" in waiting
        assert "Tue 17 Mar, 20:00 UTC" in waiting
    clock.shift(days * DAY)
    assert fate in press(player, link, "confirm-claim").one("#notice").text
    assert [fate in notice for notice in notices(chat)] == [True]
    chat.open(link)
    chat.submit("[data-notice] button")
    assert notices(chat) == []


@pytest.mark.parametrize("is_played_first", [True, False])
def test_undoing_a_claim_swaps_in_no_better_score(player, friend, chat, link, is_played_first):
    claim(chat, link, "Bo")
    press(player, link, "confirm-claim")
    worse = chat.play_holes(code := current(chat, link), style=lazy).round.total
    steps = [lambda: friend.play_holes(code, style=best), lambda: press(friend, link, "drop-claim")]
    for step in steps if is_played_first else reversed(steps):
        step()
    assert [row.total for row in rows(player.app, tables.club_results)] == [worse]
    assert f"stands: {worse}" in friend.open(f"/r/{code}").text


def test_a_second_browser_is_not_promised_another_go_nor_offered_its_own_undoing(
    player, friend, chat, link
):
    friend.play_holes(code := current(friend, link))
    assert "another game will not count" in claim(chat, link, "Bo").text
    press(player, link, "confirm-claim")
    page = chat.open(link)
    assert ("See your round" in page.text, "Another browser" in page.text) == (False, False)
    assert "will not count" in chat.open(f"/r/{code}").one("#notice").text
    assert "Another browser plays as Bo" in friend.open(link).text


@pytest.mark.parametrize("is_refused", [False, True])
def test_most_members_give_a_lost_organiser_back_their_club_after_a_week(
    player, friend, cy, chat, link, clock, is_refused
):
    def runs_it():
        return chat.get(f"{link}/manage").status == 200

    claim(chat, link, "Ada")
    for _ in range(2):
        friend.post(f"{link}/claim/confirm", player=rows(chat.app, tables.players)[-1].id, number=1)
    clock.shift(8 * DAY)
    assert not runs_it()
    press(cy, link, "confirm-claim")
    clock.shift(6 * DAY)
    assert not runs_it()
    assert "Most members have confirmed it" in player.open(link).text
    if is_refused:
        press(player, link, "refuse-claim")
    clock.shift(DAY)
    assert runs_it() != is_refused
    assert (chat.post(f"{link}/link").status == 200) != is_refused


@pytest.mark.parametrize("is_played_first", [True, False])
def test_a_lost_organisers_score_counts_once_most_members_have_confirmed_them(
    friend, chat, link, clock, is_played_first
):
    claim(chat, link, "Ada")
    code = current(chat, link)
    steps = [lambda: chat.play_holes(code), lambda: press(friend, link, "confirm-claim")]
    for step in steps if is_played_first else reversed(steps):
        step()
    assert "worth 10 points so far" in chat.open(f"/r/{code}").one("[data-club-note]").text
    assert not chat.open(link).all("[data-waiting-score]")
    clock.shift(6.5 * DAY)
    assert standings(friend, link) == [("Ada", 10), ("Bo", 0)]


def test_the_old_browsers_refusal_takes_that_score_back(player, friend, chat, link, clock):
    claim(chat, link, "Ada")
    press(friend, link, "confirm-claim")
    chat.play_holes(current(chat, link))
    press(player, link, "refuse-claim")
    clock.shift(8 * DAY)
    assert standings(friend, link) == [("Ada", 0), ("Bo", 0)]


def test_joining_after_a_claim_gives_no_say_in_it(app, chat, link, clock):
    claim(chat, link, "Ada")
    fields = {"player": rows(app, tables.players)[-1].id, "number": 1}
    clock.shift(1)
    join(puppet := Player(app), link, "Puppet")
    assert puppet.post(f"{link}/claim/confirm", **fields).status == 403


@pytest.mark.parametrize("how", ["a claim", "a merge"])
def test_someone_who_left_comes_back_whole_in_another_browser(player, friend, chat, link, how):
    play_week(player, link, (friend, best))
    press(friend, link, "leave")
    if how == "a claim":
        claim(chat, link, "Bo")
        assert standings(player, link) == [("Bo", 10), ("Ada", 0)]
        press(player, link, "confirm-claim")
    else:
        join(chat, link, "Bob")
        assert len(player.get(f"{link}/manage").all("#number option")) == 3
        ask(player, link, "merge", number=2, into=3)
        press(chat, link, "rename", name="Bo")
    play_week(player, link, (chat, best))
    assert standings(chat, link) == [("Bo", 20), ("Ada", 0)]


def test_those_who_are_removed_or_refused_are_told_and_learn_no_new_link(
    player, friend, chat, link
):
    claim(chat, link, "Bo")
    press(player, link, "refuse-claim")
    ask(player, link, "remove", number=2)
    assert "taken you out of The Nineteenth" in friend.open(link).text
    renewed = press(player, link, "renew").one("#club-link")["href"]
    assert ["did not accept" in each for each in notices(chat)] == [True]
    assert renewed[-32:] not in friend.get("/clubs").html + chat.get("/today").html
    press(player, renewed, "put-back")
    assert notices(friend) == []


def test_joining_takes_away_the_news_of_a_refusal(player, chat, link):
    claim(chat, link, "Bo")
    press(player, link, "refuse-claim")
    assert len(notices(chat)) == 1
    chat.post(f"{link}/join", name="Bob")
    assert notices(chat) == []


def test_the_last_to_leave_is_told_that_the_club_goes(player, friend, link):
    press(friend, link, "leave")
    assert "last member of The Nineteenth, so it is deleted" in player.open(link).text
    assert "the club has been deleted" in press(player, link, "leave").text


def test_practice_says_nothing_of_points(player, link):
    player.play_holes(code := current(player, link), style=lazy)
    assert "Handed in" in player.page.one("[data-club-note]").text
    player.submit("[data-action=again]")
    play_holes(player.app, player.device, code, style=best, attempt=2)
    assert not player.open(f"/r/{code}?attempt=2").all("[data-club-note]")


def test_a_name_is_kept_for_a_member_who_has_left(friend, chat, link):
    press(friend, link, "leave")
    page = join(chat, link, "bo")
    assert (page.status, [each.bdi.text for each in page.all("[data-action=claim]")]) == (
        400,
        ["Bo"],
    )
    assert join(friend, link, "Bo").status == 200


def test_of_two_stored_members_with_one_name_the_one_in_the_club_is_offered(app, cy, chat, link):
    press(cy, link, "leave")
    with app.app_context():
        tables.execute(tables.club_members.update().filter_by(number=3).values(name="Bo"))
    assert [each["value"] for each in chat.open(link).all("[data-action=claim]")] == ["1", "2"]


@pytest.mark.parametrize("how", ["leave", "delete"])
def test_an_organiser_who_goes_is_told_the_cost_and_the_next_one_is_told(player, friend, link, how):
    player.play_holes(current(player, link))
    asked = player.open(link if how == "leave" else "/me/delete").text
    assert "It passes to Bo. This week’s score in The Nineteenth then earns no points." in asked
    player.post(f"{link}/leave" if how == "leave" else "/me/delete")
    assert notices(friend) == ["You are now the organiser of The Nineteenth."]


def test_that_notice_follows_the_club_from_hand_to_hand(player, friend, link):
    ask(player, link, "organiser", number=2)
    assert (len(notices(player)), len(notices(friend))) == (0, 1)
    ask(friend, link, "organiser", number=1)
    assert (len(notices(player)), len(notices(friend))) == (1, 0)


@pytest.mark.parametrize("how", ["leave", "delete"])
def test_going_in_one_browser_is_announced_in_both(player, friend, chat, link, how):
    claim(chat, link, "Bo")
    press(player, link, "confirm-claim")
    assert (
        "Your other browser is then out" in chat.open(link if how == "leave" else "/me/delete").text
    )
    chat.post(f"{link}/leave" if how == "leave" else "/me/delete")
    assert "You are out of The Nineteenth" in notices(friend)[0]
    join(chat if how == "leave" else friend, link, "Bo")
    assert notices(friend) == []


@pytest.mark.parametrize(("action", "says"), [("renew", "renewed"), ("close", "closed")])
def test_an_old_link_says_whether_it_was_renewed_or_its_club_closed(
    player, chat, link, action, says
):
    press(player, link, action)
    page = chat.open(link)
    assert page.status == 404
    assert [word for word in ("renewed", "closed") if word in page.one("main").text] == [says]
