import json

import pytest
from sqlalchemy import update

from app.play.clubs import MAX_CLUBS, WEEK_MS
from app.store import clubs as store
from app.store import tables
from app.store.database import execute, now_ms
from tests.support.clubs import current, found, join, press, standings
from tests.support.lines import best, greedy, lazy
from tests.support.player import HTMX, Player
from tests.support.stored import rows, tamper


@pytest.fixture
def link(player, friend):
    """Ada's club, which Bo has joined."""
    link = found(player)
    assert join(friend, link, "Bo").status == 200
    return link


def test_two_rounds_give_standings_and_a_past_winner(player, friend, link):
    player.play_holes(current(player, link), style=lazy)
    friend.play_holes(current(friend, link), holes=4)
    assert "Bo on hole 5" in player.open(link).text
    friend.play_holes(current(friend, link), holes=5)
    assert standings(friend, link) == [("Bo", 10), ("Ada", 7)]
    first = current(player, link)
    for _ in range(2):  # a double click
        player.submit("[data-action=open-round]")
    assert current(player, link) != first
    assert "Round 2" in player.page.text
    assert player.page.one("[data-past] bdi").text == "Bo"
    player.play_holes(current(player, link))
    assert standings(player, link) == [("Ada", 17), ("Bo", 10)]
    press(player, link, "new-season")
    assert standings(player, link) == [("Ada", 0), ("Bo", 0)]


def test_only_a_members_first_attempt_finished_in_time_counts(player, friend, app, link):
    code = current(player, link)
    Player(app).play_holes(code, style=best)
    friend.play_holes(code, holes=8, style=best)
    player.play_holes(code, style=lazy)
    player.submit("[data-action=again]")
    player.play_holes(code, style=best, attempt=2)
    press(player, link, "open-round")
    friend.play_holes(code, holes=1, style=best)
    assert standings(player, link) == [("Ada", 10), ("Bo", 0)]
    assert int(player.page.one("[data-past] .figure").text) > 100


def test_the_organiser_chooses_whether_aided_rounds_count(player, friend, app, link):
    code = current(friend, link)
    address, fields = friend.open(f"/r/{code}").table_form
    asked = friend.send("POST", f"{address}?ask=1", data=fields | {"action": "hint"}, headers=HTMX)
    assert "does not count for your club" in asked.one("#question").text
    friend.play_holes(code)
    tamper(app, aided=1)
    assert standings(player, link) == [("Ada", 0), ("Bo", 0)]
    press(player, link, "change", club="Renamed", aided="on")
    assert standings(player, link) == [("Bo", 10), ("Ada", 0)]
    assert player.page.one("h1").text == "Renamed"


@pytest.mark.parametrize(("opens", "round"), [("weekly", 3), ("manual", 1)])
def test_weekly_rounds_open_by_themselves_and_store_nothing(player, app, monkeypatch, opens, round):
    link = found(player, opens=opens)
    before = rows(app, tables.clubs)
    monkeypatch.setattr(store, "now_ms", lambda: now_ms() + 2 * WEEK_MS)
    assert f"Round {round} Go to the round" in player.open(link).text
    assert rows(app, tables.clubs) == before
    press(player, link, "change", club="Now by hand", opens="manual")
    assert f"Round {round} Go to the round" in player.open(link).text


@pytest.mark.parametrize("path", ["rounds", "settings", "link", "remove", "organiser", "close"])
def test_nobody_but_the_organiser_can_change_it(friend, app, link, path):
    before = rows(app, tables.clubs), rows(app, tables.members)
    for someone in (friend, Player(app)):
        token = someone.open("/clubs").all("[name=csrf_token]")[0]["value"]
        fields = {"csrf_token": token, "club": "Mine", "member": "1"}
        assert someone.send("POST", f"{link}/{path}", data=fields).status == 403
    assert (rows(app, tables.clubs), rows(app, tables.members)) == before


def test_the_organiser_removes_renews_hands_over_and_closes(player, friend, app, link):
    join(Player(app), link, "Cy")
    press(player, link, "remove", member="3")
    renewed = press(player, link, "renew").one("#club-link")["href"]
    assert friend.get(link).status == 404
    assert friend.get("/clubs").one("main .rows a")["href"] in renewed
    assert [name for name, _ in standings(friend, renewed)] == ["Ada", "Bo"]
    button = player.open(renewed).one("[data-action=hand-over]")
    token = button.find_parent("form").input["value"]
    player.send("POST", button["formaction"], data={"csrf_token": token, "member": "2"})
    assert not player.open(renewed).all("[data-action=open-round]")
    assert "closed" in press(friend, renewed, "close").text
    assert rows(app, tables.clubs) == rows(app, tables.members) == []


@pytest.mark.parametrize("how", ["leaves", "deletes"])
def test_a_club_passes_to_its_longest_standing_member_and_goes_with_its_last(
    player, friend, app, link, how
):
    def go(someone):
        if how == "leaves":
            return press(someone, link, "leave")
        someone.open("/me/delete")
        return someone.submit(".danger")

    third = Player(app)
    join(third, link, "Cy")
    go(player)
    assert friend.open(link).all("[data-action=open-round]")
    assert not third.open(link).all("[data-action=open-round]")
    go(friend)
    go(third)
    assert rows(app, tables.clubs) == []


def test_limits_and_bad_names_are_refused_clearly_and_lose_nothing(player, app, link, monkeypatch):
    monkeypatch.setattr(store, "MAX_MEMBERS", 2)
    refused = join(Player(app), link, "Cy")
    assert (refused.status, refused.one("#name")["value"]) == (400, "Cy")
    assert "This club is full" in refused.text
    for club, words in ((" ", "A name is needed"), ("x" * 41, "up to 40")):
        assert found(player, club=club) is None
        assert words in player.page.text
    links = [found(player) for _ in range(MAX_CLUBS)]
    assert links.count(None) == 1
    assert "up to 20 clubs" in player.page.text


def test_a_name_stays_text_and_a_form_sent_twice_founds_one_club(player, app):
    player.open("/clubs")
    for _ in range(2):
        page = player.submit("[data-action=found]", club="<b>{{ 7 }}", name="<i>")
    assert page.one("h1").text == "<b>{{ 7 }}"
    assert len(rows(app, tables.clubs)) == 1
    assert (
        player.get(
            page.one("#club-link")["href"].upper().replace("HTTP://LOCALHOST/C", "/c") + "で。"
        ).status
        == 200
    )


def test_the_table_leads_to_the_club_and_says_when_a_round_is_waiting(friend, link):
    assert friend.open().one(".bar [data-waiting]")["href"] in link
    friend.play_holes(current(friend, link))
    assert "See the standings of The Nineteenth" in friend.page.text
    assert not friend.open().all(".bar [data-waiting]")


@pytest.mark.parametrize("is_member_too", [False, True])
def test_a_club_follows_its_organiser_to_another_device(player, app, link, is_member_too):
    laptop = Player(app)
    if is_member_too:
        join(laptop, link, "Ada")
    laptop.open("/rounds")
    player.open(laptop.submit("form[action$=transfer] button").one("#transfer-link")["href"])
    player.submit("main form button")
    assert standings(laptop, link) == [("Ada", 0), ("Bo", 0)]
    assert laptop.page.all("[data-action=open-round]")


def test_a_club_is_in_downloads_and_backups_and_is_not_pruned(player, app, link, run):
    assert json.loads(player.get("/me/data.json").html)["clubs"][0]["name"] == "The Nineteenth"
    player.play_holes(current(player, link), holes=1, style=greedy)
    tamper(app, played_at=0)
    assert "Deleted 0 " in run("prune").stdout
    backup = run("backup", "-").stdout_bytes
    press(player, link, "close")
    assert run("restore", "--force", "-", input=backup).exit_code == 0
    assert "Ada you on hole 2" in player.open(link).text
    assert found(player)


def test_joining_later_wins_no_round_that_has_closed(player, app, link):
    latecomer = Player(app)
    latecomer.play_holes(current(player, link))
    press(player, link, "open-round")
    join(latecomer, link, "Cy")
    assert "No winner" in player.open(link).text


def test_going_weekly_does_not_cut_the_open_round_short(player, app):
    link = found(player, opens="manual")
    with app.app_context():
        execute(update(tables.clubs).values(openings=str(now_ms() - 2 * WEEK_MS)))
    assert "Round 1 Go to the round" in press(player, link, "change", club="x", opens="weekly").text


def test_leaving_by_a_link_that_has_been_renewed_does_not_claim_to_have_worked(
    player, friend, link
):
    friend.open(link)
    press(player, link, "renew")
    page = friend.submit("[data-action=leave]")
    assert "have left" not in page.text
    assert len(page.all("main .rows a")) == 1
