"""Scores are handed in, and a closed round's points stay put."""

import json
from datetime import UTC, datetime, timedelta

import icalendar
import pytest

from tests.support import stored, tables
from tests.support.clubs import ask, current, found, join, play_week, press, standings, winners
from tests.support.lines import best, greedy, lazy
from tests.support.player import HTMX, Player
from tests.support.stored import everything, rows, tamper
from tests.support.transfers import accept, transfer_link

WEEK = timedelta(weeks=1)


def test_standings_count_closed_rounds_and_show_the_open_one_beside_them(player, friend, cy, link):
    play_week(player, link, (player, best), (friend, greedy), (cy, lazy))
    play_week(player, link, (friend, best), (cy, lazy))
    play_week(player, link, (player, best), (friend, greedy), (cy, lazy))
    cy.play_holes(current(cy, link))
    assert standings(player, link) == [("Ada", 20), ("Bo", 17), ("Cy", 12)]
    weeks = [
        [each.text for each in row.select(".weeks > *")] for row in player.page.all("[data-points]")
    ]
    assert weeks == [["10", "–", "10"], ["7", "10", "7"], ["5", "7", "5"]]
    assert [each.text for each in player.page.all(".weeks del")] == ["–", "7", "5"]
    assert [cell.text for cell in player.page.all("td.open")] == ["", "", "+10"]
    assert winners(player, link) == [["Ada"], ["Bo"], ["Ada"]]


def delete_data(someone):
    someone.open("/me/delete")
    someone.submit(".danger")


@pytest.mark.parametrize("change", ["leaves", "is removed", "deletes", "aided", "devices"])
def test_nothing_changes_a_closed_rounds_points(player, friend, cy, app, link, change):
    laptop = Player(app)
    laptop.open(f"/r/{current(player, link)}")
    laptop.play("d")  # begun first, and finished last
    laptop.press(action="undo")
    cy.open(f"/r/{current(cy, link)}")
    cy.press(action="hint")
    code = play_week(player, link, (friend, best), (player, lazy), (cy, best))
    laptop.play_holes(code, style=lazy)
    {
        "leaves": lambda: press(friend, link, "leave"),
        "is removed": lambda: ask(player, link, "remove", number=2),
        "deletes": lambda: delete_data(friend),
        "aided": lambda: press(player, link, "change", aided="on"),
        "devices": lambda: accept(laptop, transfer_link(friend)),
    }[change]()
    bo = "A former member" if change == "deletes" else "Bo"
    assert standings(player, link) == [(bo, 10), ("Ada", 7), ("Cy", 0)]
    assert winners(player, link) == [[bo]]
    assert ("'Bo'" in str(everything(app))) == (change != "deletes")


def test_only_a_members_first_attempt_finished_in_time_counts(player, friend, app, link):
    code = current(player, link)
    Player(app).play_holes(code, style=best)
    friend.play_holes(code, holes=2, style=best)
    assert "Bo on hole 3" in player.open(link).text
    player.play_holes(code, style=lazy)
    assert "Handed in, and worth 10 points so far." in player.page.text
    player.submit("[data-action=again]")
    player.play_holes(code, style=best, attempt=2)
    press(player, link, "open-round")
    friend.play_holes(code, holes=1, style=best)
    assert "No points: that week had closed" in friend.page.text
    assert "This earned 10 points." in player.open(f"/r/{code}").text
    assert standings(player, link) == [("Ada", 10), ("Bo", 0)]


@pytest.mark.parametrize(("is_in_time", "points"), [(True, 10), (False, 0)])
def test_a_visitor_who_plays_first_is_reminded_to_join(player, app, link, is_in_time, points):
    visitor, passer_by = Player(app), Player(app)
    code = current(visitor, link)
    assert "Join The Nineteenth" in visitor.open(f"/r/{code}").one(".remark").text
    visitor.play_holes(code)
    assert visitor.page.one("#invitation")["href"] in link
    passer_by.play_holes(code)
    assert "Nineteenth" not in passer_by.page.html
    if not is_in_time:
        press(player, link, "open-round")
    join(visitor, link, "Cy")
    press(player, link, "open-round")
    assert dict(standings(player, link))["Cy"] == points


def test_options_apply_from_the_next_round(player, friend, link):
    def take_a_hint():
        code = current(friend, link)
        address, fields = friend.open(f"/r/{code}").table_form
        asked = friend.send(
            "POST", f"{address}?ask=1", data=fields | {"action": "hint"}, headers=HTMX
        )
        friend.press(action="hint")
        friend.play_holes(code)
        return code.holes, asked.one("#question").text, friend.page.text

    press(player, link, "change", aided="on", holes="1")
    holes, question, summary = take_a_hint()
    assert (holes, "does not count" in question, "No points: this club" in summary) == (
        3,
        True,
        True,
    )
    press(player, link, "open-round")
    holes, question, summary = take_a_hint()
    assert (holes, "counts it all the same" in question, "10 points" in summary) == (1, True, True)
    assert "Your club counts these like any other" in summary
    press(player, link, "open-round")
    assert winners(player, link) == [[], ["Bo"]]


def test_a_season_ends_with_a_champion_and_keeps_its_table(player, friend, link, clock):
    press(player, link, "change", season_length="2")
    for _ in range(2):
        friend.play_holes(current(friend, link), style=best)
        player.play_holes(current(player, link), style=lazy)
        clock.shift(WEEK)
    assert standings(player, link) == [("Ada", 0), ("Bo", 0)]
    assert player.page.one(".champion").text.strip() == "Champion of season 1: Bo"
    past = player.page.one("[data-seasons]")["href"]
    clock.shift(100 * WEEK)
    for _ in range(2):  # before a write has stored those weeks, and after
        assert standings(player, past) == [("Bo", 20), ("Ada", 14)]
        press(player, link, "open-round")


@pytest.mark.parametrize(("opens", "week"), [("weekly", 3), ("manual", 1)])
def test_weekly_rounds_open_by_themselves_and_store_nothing(player, app, clock, opens, week):
    link = found(player, opens=opens)
    before = everything(app)
    clock.shift(2 * WEEK)
    code = current(player, link)
    assert f"Week {week} of 8" in player.page.text
    assert f"The Nineteenth, week {week}" in player.open(f"/r/{code}").one("caption").text
    assert everything(app) == before
    press(player, link, "change", opens="manual")
    clock.shift(2 * WEEK)
    assert current(player, link) == code


def test_the_deadline_and_the_calendar_keep_the_organisers_hour(player, clock):
    link = found(player, weekday="6", time="20:00", zone="Europe/Berlin")
    (entry,) = icalendar.Calendar.from_ical(
        player.get(player.page.one("[data-calendar]")["href"]).html
    ).events
    assert (entry.start.isoformat(), entry.start.tzinfo.key) == (
        "2026-03-15T20:00:00+01:00",
        "Europe/Berlin",
    )
    assert (entry["rrule"]["freq"], entry["url"]) == (["WEEKLY"], link)
    clock.move_to(datetime(2026, 3, 29, 17, 59, tzinfo=UTC))
    assert "20:00 CEST" in player.open(link).one("[data-club-update]").text
    assert "Week 3 of" in player.page.text
    clock.shift(60)
    assert "Week 4 of" in player.open(link).text


@pytest.mark.parametrize(("today", "day"), [(11, "Sun 15"), (14, "Sun 15"), (15, "Sun 22")])
def test_two_names_found_a_club_of_three_easy_holes_until_sunday_evening(player, clock, today, day):
    clock.move_to(datetime(2026, 3, today, 3, tzinfo=UTC))
    player.get("/daily/zone?name=Asia/Tokyo")
    fields = player.open("/clubs").all("main form :is(input:not([type=hidden]), select, button)")
    assert [each.name for each in fields if not each.find_parent("details")] == [
        "input",
        "input",
        "button",
    ]
    player.page = player.submit("[data-action=found]", club="Home", name="Ada")
    assert "Easy round, 3 holes" in player.page.text
    assert f"{day} Mar, 20:00 JST" in player.page.one("[data-club-update]").text


def test_the_update_and_a_members_result_name_the_club_and_lead_to_it(player, friend, cy, link):
    play_week(player, link, (friend, best), (player, lazy))
    cy.play_holes(current(cy, link))
    pasted = cy.page.one("#result-text").text.splitlines()
    assert (pasted[0], pasted[-1]) == ("Golf Solitaire · The Nineteenth, week 2", link)
    assert "The Nineteenth, week 2" in cy.get("/rounds").text
    assert player.open(link).one("[data-club-update]").text.splitlines() == [
        "The Nineteenth, week 2",
        "Last winner: Bo",
        *("Season points:", "1. Bo 10", "2. Ada 7", "3. Cy 0"),
        "Still to play: Ada, Bo",
        "Play by Tue 17 Mar, 20:00 UTC",
        link,
    ]


def test_a_score_that_the_host_removes_leaves_the_open_round(player, friend, link, run):
    friend.play_holes(code := current(friend, link))
    run("remove-score", "--round", code, "--row", 1)
    press(player, link, "open-round")
    assert winners(player, link) == [[]]


def test_an_old_clubs_page_is_no_larger_and_takes_no_more_queries(player, friend, app, link):
    def size():
        with stored.statements(app) as statements:
            page = player.open(link)
        return len(statements), len(page.all(".weeks > *"))

    press(player, link, "change", season_length="0", holes="1")
    seen = []
    for _ in range(2):
        for _ in range(9):
            play_week(player, link, (friend, greedy))
        seen.append(size())
    assert seen[0] == seen[1]
    assert standings(player, link)[0] == ("Bo", 120)


def test_a_club_is_in_downloads_and_backups_and_is_not_pruned(player, app, link, run):
    play_week(player, link, (player, greedy))
    (club,) = json.loads(player.get("/me/data.json").html)["clubs"]
    assert (club["name"], club["results"][0]["points"]) == ("The Nineteenth", 10)
    player.play_holes(current(player, link), holes=1)
    tamper(app, played_at=0)
    assert "Deleted 0 " in run("prune").stdout
    backup = run("backup", "-").stdout_bytes
    press(player, link, "close")
    assert rows(app, tables.club_results) == []
    assert run("restore", "--force", "-", input=backup).exit_code == 0
    assert standings(player, link) == [("Ada", 10), ("Bo", 0)]
    assert found(player)


def test_someone_who_leaves_earns_nothing_for_the_open_round(player, friend, link):
    friend.play_holes(current(friend, link), style=best)
    press(friend, link, "leave")
    play_week(player, link, (player, lazy))
    assert standings(player, link) == [("Ada", 10)]


def test_a_members_summary_leads_back_to_the_club(friend, link):
    friend.play_holes(current(friend, link))
    assert friend.page.one("main .primary")["href"] in link


def test_the_open_week_lists_by_score_even_where_the_points_are_alike(
    player, friend, link, monkeypatch
):
    monkeypatch.setattr("app.clubs.rules.points.POINTS", ())
    player.play_holes(code := current(player, link), style=lazy)
    friend.play_holes(code, style=best)
    assert [each.text for each in player.get(link).all("[data-progress] bdi")][:2] == ["Bo", "Ada"]
