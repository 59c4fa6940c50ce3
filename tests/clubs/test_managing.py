"""The organiser's presses: repeated, stale, simultaneous and refused. And damaged rows."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import literal_column, update

from app.clubs.models.my_clubs import MAX_CLUBS
from tests.support import tables
from tests.support.clubs import ask, claim, current, found, join, play_week, press, standings
from tests.support.lines import CODE, greedy
from tests.support.player import Player
from tests.support.stored import everything, rows
from tests.support.tables import execute
from tests.support.transfers import transfer_link


def at_once(*presses):
    together = Barrier(len(presses))

    def run(press):
        together.wait()
        return press()

    with ThreadPoolExecutor(len(presses)) as pool:
        return list(pool.map(run, presses))


@pytest.mark.parametrize(
    "path", ["rounds", "settings", "link", "remove", "organiser", "close", "merge", "put-back"]
)
def test_nobody_but_the_organiser_can_change_it(friend, app, link, path):
    before = everything(app)
    for someone in (friend, Player(app)):
        reply = someone.post(f"{link}/{path}", club="Mine", number="2", into="1")
        assert (reply.status, reply.one("h1").text) == (403, "Not allowed")
        assert someone.get(f"{link}/manage").status == 403
    assert everything(app) == before


@pytest.mark.parametrize(
    ("page", "action", "words"),
    [
        ("/ask/week", "open-round", "Week 2 of season 1 had opened already"),
        ("/manage", "new-season", "Week 1 of season 2 had opened already"),
        ("/manage", "renew", "has a new link"),
        ("/manage", "close", "No club has this link"),
        ("/ask/organiser?number=2", "hand-over", "Bo is the organiser now"),
        ("/ask/remove?number=2", "remove", "Bo is out of the club"),
    ],
)
def test_a_repeated_press_changes_nothing_more_and_says_where_things_stand(
    player, app, link, page, action, words
):
    player.open(link + page)
    player.submit(f"[data-action={action}]")
    after = everything(app)
    again = player.submit(f"[data-action={action}]")
    assert (again.status, everything(app)) == (200, after)
    assert words in again.one("#notice").text


def test_presses_at_once_in_several_tabs_all_count(player, link):
    tabs = [player.twin() for _ in range(4)]
    for tab, page in zip(tabs, ("/manage", "/manage", "/manage", "/ask/week"), strict=True):
        tab.open(link + page)
    at_once(
        lambda: tabs[0].submit("[data-action=change]", False, club="Renamed", holes="3"),
        lambda: tabs[1].submit(
            "[data-action=change]", False, head_starts="on", club="The Nineteenth"
        ),
        lambda: tabs[2].submit("[data-action=renew]", False),
        lambda: tabs[3].submit("[data-action=open-round]", False),
    )
    (club,) = rows(player.app, tables.clubs)
    assert (club.name, club.gives_head_starts, club.token in link) == ("Renamed", 1, False)
    assert len(rows(player.app, tables.club_rounds)) == 2


def test_the_last_two_can_leave_together_while_someone_looks(player, friend, app, link):
    player.open(link)
    friend.open(link)
    leaving = [lambda each=each: each.submit("[data-action=leave]") for each in (player, friend)]
    replies = at_once(*leaving, *[lambda: Player(app).get(link)] * 3)
    assert {reply.status for reply in replies} <= {200, 404}
    assert rows(app, tables.clubs) == []


def test_a_first_move_can_meet_a_merge(player, friend, app):
    friend.open()
    friend.play("d")
    player.open()
    table = player.twin()
    table.open()
    friend.open(transfer_link(player))
    replies = at_once(lambda: friend.submit("main form button"), lambda: table.press(action="draw"))
    assert {reply.status for reply in replies} <= {200, 409}
    assert len(rows(app, tables.players)) == 1


def test_an_old_link_leads_members_to_their_club_and_lets_no_stranger_in(player, friend, app, link):
    stranger = Player(app)
    stranger.open(link)
    for _ in range(2):
        renewed = press(player, player.get(link).one("#club-link")["href"], "renew").one(
            "#club-link"
        )["href"]
    assert friend.get(link, follow=False).headers["Location"] in renewed
    assert stranger.get(link).status == 404
    assert renewed[-32:] not in stranger.submit("[data-action=join]", name="Eve").html
    assert len(standings(player, renewed)) == 2


def test_a_clubs_link_is_taken_in_the_code_box(friend, link):
    page = friend.get("/join", query_string={"code": f"Play with us: {link.upper()}!"})
    assert page.one("h1").text == "The Nineteenth"


def test_limits_and_bad_names_are_refused_clearly_and_lose_nothing(player, app, link, monkeypatch):
    monkeypatch.setattr("app.clubs.models.roster.MAX_MEMBERS", 2)
    refused = join(Player(app), link, "Cy")
    assert (refused.status, refused.one("#name")["value"]) == (400, "Cy")
    assert "This club is full" in refused.text
    chosen = {"rules": "strict", "deals": "gentle", "holes": "1", "opens": "manual", "aided": "on"}
    for club, words in ((" ", "A name is needed"), ("x" * 41, "up to 40")):
        assert found(player, club=club, **chosen) is None
        assert words in player.page.text
        assert {
            each["name"]: each.get("value", "on") for each in player.page.all("main [checked]")
        } == chosen
    assert [found(player) for _ in range(MAX_CLUBS)].count(None) == 1
    assert "up to 20 clubs" in player.page.text


@pytest.mark.parametrize(
    "field",
    [
        *({"time": time} for time in ("25:00", "20:00+05:00", "20:00\0")),
        *({"zone": zone} for zone in ("__init__/x", "Factory", "UTC\0")),
        *({"weekday": "7"}, {"season_length": "53"}),
    ],
)
def test_an_option_that_makes_no_sense_is_named(player, app, field):
    assert found(player, **field) is None
    assert f"“{next(iter(field))}”" in player.page.text
    assert rows(app, tables.clubs) == []


def test_a_name_stays_text_and_a_form_sent_twice_founds_one_club(player, app):
    player.open("/clubs")
    for _ in range(2):
        page = player.submit("[data-action=found]", club="<b>{{ 7 }}", name="<i>")
    assert page.one("h1").text == "<b>{{ 7 }}"
    assert len(rows(app, tables.clubs)) == 1
    link = page.one("#club-link")["href"]
    assert player.get(link.upper().replace("HTTP://LOCALHOST/C", "/c") + "で。").status == 200
    assert "<b>{{ 7 }}, week 1" in player.get(f"/r/{current(player, link)}").one("caption").text


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "table", [each for each in tables.metadata.sorted_tables if "club" in each.name], ids=str
)
def test_junk_in_any_column_of_a_club_spoils_only_that_club(player, friend, app, link, table, run):
    other = found(player, club="Whole")
    ask(player, link, "remove", number=2)
    code = play_week(player, link, (player, greedy))
    pages = ("/", "/today", "/clubs", "/rounds", f"/r/{code}", f"/r/{CODE}", "/me/data.json", other)
    first = (table.c.id if table is tables.clubs else table.c.club_id) == 1
    for column in (each for each in table.c if not (each.primary_key or each.foreign_keys)):
        (was, *_) = (row._mapping[column] for row in rows(app, table))
        with app.app_context():
            execute(update(table).where(first).values({column: literal_column("x'ff'")}))
        assert {player.get(page).status for page in pages} == {200}, column
        assert friend.get("/today").status == 200
        assert player.get(link).status in (404, 422) or table is tables.club_notices, column
        with app.app_context():
            execute(update(table).where(first).values({column: was}))
    assert run("prune").exit_code == 0


def test_going_back_to_a_question_that_was_answered_leads_to_managing(player, link):
    ask(player, link, "remove", number=2)
    assert player.get(f"{link}/ask/remove?number=2").all("[data-action=put-back]")


def test_closing_a_week_by_hand_warns_of_a_waiting_claim_and_of_the_seasons_end(app, player, link):
    assert "waiting to be confirmed" not in player.open(f"{link}/ask/week").text
    claim(Player(app), link, "Bo")
    assert "waiting to be confirmed" in player.open(f"{link}/ask/week").text
    for _ in range(7):
        assert "This ends the season" not in player.open(f"{link}/ask/week").text
        assert " is open." in press(player, link, "open-round").one("#notice").text
    assert "This ends the season" in player.open(f"{link}/ask/week").text
    assert "Season 2 has begun" in press(player, link, "open-round").text


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("table", "values"),
    [
        (tables.club_tallies, {"tally": "[10]"}),
        (tables.club_tallies, {"tally": '{"10": "one"}'}),
        (tables.club_memberships, {"member": 9}),
    ],
)
def test_a_value_that_parses_but_makes_no_sense_is_damage_too(player, app, link, table, values):
    play_week(player, link, (player, greedy))
    with app.app_context():
        execute(update(table).values(values))
    assert player.get(link).status == 422
