from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, Kind
from tests.support.clubs import claim, current, found, join, press, rivals
from tests.support.lines import CODE, OTHER_CODE, START, greedy, lazy
from tests.support.player import Player
from tests.support.stored import play_holes

TODAY, YESTERDAY, TOO_OLD = (RoundCode.of_day(date(2026, 3, day), DAILY) for day in (11, 10, 4))


@pytest.mark.parametrize("which", ["the daily", "the club's"])
def test_only_club_mates_show_on_a_daily_or_a_clubs_round_by_their_names_there(
    player, friend, app, link, which
):
    code = TODAY if which == "the daily" else current(player, link)
    play_holes(app, "a stranger", code)
    assert not player.open(f"/r/{code}").all("[data-rivals], [data-live]")
    join(cy := Player(app), found(Player(app), club="Work"), "Dr Smith")
    join(cy, link, "Cy")
    cy.play_holes(code, holes=1)
    assert rivals(player.open(f"/r/{code}")) == [("Cy", 1)]


def test_a_friends_score_shows_only_for_a_hole_that_is_over_for_both(player, friend):
    def cells(page):
        return [cell.text.strip() for cell in page.all("#rivals td")]

    friend.rename("Bo")
    friend.play_holes(holes=2, style=lazy)
    assert "Also playing these cards: Bo." in player.open().one(".remark").text
    assert cells(player.page)[:4] == ["?", "?", "on hole 3", ""]
    assert player.play(greedy(START)[:1]).one("#rivals").has_attr("hx-preserve")
    for page in (player.play(greedy(START)[1:]), player.get(f"/r/{CODE}/rivals")):
        assert (cells(page)[:3], cells(page)[-1]) == (["33", "?", "on hole 3"], "33")


def test_three_friends_show_at_most_and_nothing_is_polled_for_once_they_have_finished(player, app):
    for device in "abcd":
        play_holes(app, device)
    assert len(rivals(player.open())) == 3
    assert not player.page.all("[data-live]")


def test_a_club_mate_shows_once_on_any_round_however_many_clubs_are_shared(player, friend, link):
    join(friend, found(player, club="Work"), "Dr Bo")
    for code in (CODE, TODAY):
        friend.play_holes(code, holes=1)
        assert rivals(player.open(f"/r/{code}")) == [("Bo", 1)]


def test_a_clubs_round_shows_no_mate_from_another_club(player, app, link):
    join(colleague := Player(app), found(player, club="Work"), "Dr Smith")
    for code, shown in ((current(player, link), []), (TODAY, [("Dr Smith", 1)])):
        colleague.play_holes(code, holes=1)
        assert rivals(player.open(f"/r/{code}")) == shown


def test_a_mate_with_two_browsers_shows_once_and_only_when_confirmed(player, friend, app, link):
    claim(chat := Player(app), link, "Bo")
    chat.play_holes(TODAY, holes=2)
    player.play_holes(TODAY, holes=1)
    assert rivals(player.page) == rivals(chat.open(f"/r/{TODAY}")) == []
    press(player, link, "confirm-claim")
    friend.play_holes(TODAY, holes=1)
    assert rivals(player.open(f"/r/{TODAY}")) == [("Bo", 2)]
    assert rivals(friend.page) == [("Ada", 1)]


def test_someone_who_has_left_is_no_mate(player, friend, link):
    friend.play_holes(TODAY, holes=1)
    press(friend, link, "leave")
    assert rivals(player.open(f"/r/{TODAY}")) == []


def test_mates_come_before_strangers_and_then_those_who_began_last(player, friend, app, link):
    friend.play_holes(holes=1)
    for holes in (2, 3, 4, 5):
        play_holes(app, f"stranger {holes}", holes=holes)
    assert [thru for _, thru in rivals(player.open())] == [1, 4, 5]


def test_only_a_game_on_the_leaderboard_makes_a_rival(player, friend, app, link, run):
    friend.play_holes()
    run("remove-score", "--round", CODE, "--row", 1)
    friend.play_holes(holes=1, attempt=2)
    play_holes(app, "has not moved", holes=0)
    player.play_holes(holes=1)
    assert rivals(player.page) == []


def test_practice_has_no_rivals(player, friend):
    friend.play_holes(holes=1)
    player.play_holes()
    player.play_holes(holes=1, attempt=2)
    assert rivals(player.page) == []


def test_a_rival_who_took_help_is_marked(player, friend):
    friend.open()
    friend.press(action="hint")
    assert "with help" in player.open().one("#rivals th").text


def test_another_rounds_players_are_no_rivals(player, friend, app, link):
    friend.play_holes(OTHER_CODE, holes=1)
    play_holes(app, "a stranger", holes=2)
    assert [thru for _, thru in rivals(player.open())] == [2]


def test_of_many_who_have_finished_the_best_show(player, app):
    for device, style in zip("abcd", (greedy, greedy, greedy, lazy), strict=True):
        play_holes(app, device, code := RoundCode(Kind(holes=1), 8), style=style)
    assert [row["id"] for row in player.open(f"/r/{code}").all("#rivals tr")] == [
        f"rival-{id}" for id in (1, 2, 3)
    ]


def test_a_poll_is_told_of_nothing_new_until_a_friend_moves_on(player, app):
    play_holes(app, "friend", holes=1)
    rows = player.get(player.open(f"/r/{CODE}").one("#rivals-poll")["hx-get"])
    poll = rows.one("#rivals-poll")["hx-get"]
    assert (bool(rows.all("[data-thru='1']")), player.get(poll).status) == (True, 204)
    play_holes(app, "friend", holes=1)
    assert player.get(poll).all("[data-thru='2']")
