"""A week explains itself, and its deadline does what it says."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from app.rounds import saving
from tests.support import tables
from tests.support.clubs import ask, claim, current, join, play_week, press, standings, table
from tests.support.lines import best, greedy, lazy
from tests.support.player import Player
from tests.support.stored import rows

DEADLINE = datetime(2026, 3, 17, 20, tzinfo=UTC)


def test_a_weeks_page_has_all_that_its_points_follow_from(player, friend, cy, app, link):
    press(player, link, "change", head_starts="on")
    play_week(player, link, (player, best), (friend, lazy))
    code, start = current(player, link), int(rows(app, tables.club_rounds)[-1].head_starts[6:-1])
    Player(app).play_holes(code, style=best)
    cy.open(f"/r/{code}")
    cy.press(action="hint")
    cy.play_holes(code, style=best)
    ada, bo = (each.play_holes(code).round.total for each in (player, friend))
    on_the_summary = table(friend.page)
    press(player, link, "open-round")
    latest, earlier = player.open(link).all("a[data-past-week]")
    first, second, third = table(player.get(latest["href"]))
    assert first == ["1", "Bo", str(bo), str(start), str(bo - start).replace("-", "−"), "10"]
    assert second == ["2", "Ada", str(ada), "–", str(ada), "7"]
    assert (third[0], third[1], third[-1]) == ("–", "Cy with help", "0")
    assert on_the_summary == [first, second, third]
    assert "No score: Cy" in player.get(earlier["href"]).text
    assert player.get(f"{link}/weeks/9").status == 404


@pytest.mark.parametrize("meanwhile", [None, "change", "leave"])
def test_a_round_is_judged_by_its_stamp_however_long_it_waits_for_the_database(
    player, friend, link, clock, monkeypatch, meanwhile
):
    def slow_total(saved, total_up=saving.total_up):
        clock.move_to(DEADLINE + timedelta(seconds=3))
        if meanwhile:  # either press stores the week as closed
            with ThreadPoolExecutor() as elsewhere:
                elsewhere.submit(press, player, link, meanwhile).result()
        total_up(saved)

    player.play_holes(code := current(player, link), style=lazy)
    clock.move_to(DEADLINE - timedelta(seconds=30))
    monkeypatch.setattr(saving, "total_up", slow_total)
    friend.play_holes(code, style=best)
    assert standings(friend, link) == [("Bo", 10), ("Ada", 7)]


@pytest.mark.parametrize(
    ("changes", "deadline"),
    [
        ([{"time": "21:00"}], "Tue 17 Mar, 21:00"),
        ([{"zone": "Europe/London"}], "Tue 17 Mar, 20:00"),
        ([{"time": "18:00"}], "Tue 24 Mar, 18:00"),
        ([{"time": "18:00"}, {"time": "20:00"}], "Tue 17 Mar, 20:00"),
        ([{"opens": "manual"}, {"opens": "weekly", "weekday": "1"}], "Tue 17 Mar, 20:00"),
    ],
)
def test_tonights_deadline_can_be_moved_and_moved_back(player, link, clock, changes, deadline):
    clock.move_to(DEADLINE - timedelta(hours=1))
    for change in changes:
        press(player, link, "change", **change)
    assert deadline in player.open(link).one("[data-club-update]").text


def test_a_merge_keeps_a_head_start(player, friend, app, link):
    press(player, link, "change", head_starts="on")
    play_week(player, link, (player, best), (friend, lazy))
    head_start = player.open(link).one("[data-progress] small:-soup-contains('head')").text
    join(again := Player(app), link, "Bob")
    again.play_holes(current(again, link))
    ask(player, link, "merge", number=2, into=3)
    assert f"Bob {head_start}" in player.open(link).text
    assert f"head start {rows(app, tables.club_results)[-1].head_start}" == head_start


def test_an_old_page_that_deals_a_closed_week_says_so(friend, link, clock):
    code = current(friend, link)
    assert not friend.open(f"/r/{code}").all("#notice p")
    clock.move_to(DEADLINE)
    assert "Week 1 has closed" in friend.open(f"/r/{code}").one("#notice").text


def test_a_new_seasons_update_has_its_champion_and_no_old_points(player, friend, link):
    friend.play_holes(current(friend, link))
    update = press(player, link, "new-season").one("[data-club-update]").text
    assert ("Champion of season 1: Bo" in update, "Bo 10" in update) == (True, False)


def test_a_season_has_no_champion_until_it_ends(player, friend, link):
    play_week(player, link, (friend, lazy))
    assert standings(player, f"{link}/seasons/1") == [("Bo", 10), ("Ada", 0)]
    assert not player.page.all(".champion")


def test_the_update_says_when_everyone_has_played(player, friend, link):
    for someone, words in ((friend, "Still to play: Ada"), (player, "Everyone has played.")):
        someone.play_holes(current(someone, link))
        assert words in player.open(link).one("[data-club-update]").text.splitlines()


@pytest.mark.parametrize(("zone", "label"), [("Asia/Calcutta", "India – Kolkata"), ("UTC", "UTC")])
def test_the_founding_form_shows_its_zone_by_a_name_that_people_know(player, zone, label):
    player.get(f"/daily/zone?name={zone}")
    page = player.open("/clubs")
    assert page.one("main [name=zone] [selected]").text == label
    assert [each.text for each in page.all("main option")].count(label) == 1
    assert "Unknown" not in page.text


def test_the_question_before_help_says_that_the_week_has_closed_meanwhile(player, friend, link):
    friend.open(f"/r/{current(friend, link)}")
    friend.play("d")
    press(player, link, "open-round")
    assert "Week 1 has closed" in friend.press(presses="hint?").one("#notice").text


def test_holes_are_compared_in_the_weeks_order_with_each_member_once(player, friend, cy, app, link):
    claim(chat := Player(app), link, "Bo")
    press(player, link, "confirm-claim")
    code = current(player, link)
    for someone, style in ((friend, lazy), (player, greedy), (chat, best)):
        someone.play_holes(code, style=style)
    compared = player.get(f"{link}/weeks/1").all("#holes > div")
    assert [(each.bdi.text, len(each.select("a"))) for each in compared] == [("Ada", 3), ("Bo", 3)]
    assert player.get(compared[1].a["href"]).status == 200
    assert not cy.get(f"{link}/weeks/1").all("#holes")
    everyone = player.get(f"/r/{code}/leaderboard")
    assert "week 1" not in everyone.text
    assert "Bo a second browser" in everyone.text
