"""What a released version stored opens whole, and plays on. Every migration must pass this.

Each folder in released/ was made by the commit it is named after, and is never made again: its data
folder as a clean stop left it, a backup, one player's download, and that player's browser (the
cookie, a form left open, and the tables as they were shown). From the second release on, that file
also has the time, the other members' cookies, and each club's page as it was shown.
"""

import json
import shutil
from datetime import datetime
from functools import cache
from pathlib import Path

import pytest
import time_machine
from click.testing import CliRunner

from app import create_app
from app.cli import golf
from app.config import Settings
from app.hosting.data_folder import locked
from tests.support.clubs import press, standings, winners
from tests.support.lines import CODE, OTHER_CODE
from tests.support.player import HTMX, Player
from tests.support.stored import rows
from tests.support.transfers import accept, every_listed

RELEASED = Path(__file__).with_name("released")

# The release counted the open round too, in which Bo had 10 points in each club. Two members were
# called Bo, and the later of them, who won the fourth round, gains a number.
CLOSED_ROUNDS_ONLY = {
    "Sunday four": [("Zoë 李", 20), ("Bo", 14), ("Bo (2)", 14), ("Cy", 12)],
    "Les Jeudis": [("Bo", 17), ("Zoë 李", 17)],
}

first_release = pytest.mark.parametrize("release", ["e6e4108"], indirect=True)
second_release = pytest.mark.parametrize("release", ["e495da0"], indirect=True)
third_release = pytest.mark.parametrize("release", ["5f7d778"], indirect=True)
fourth_release = pytest.mark.parametrize("release", ["e1a9a9c"], indirect=True)


@pytest.fixture(params=sorted(folder.name for folder in RELEASED.iterdir()))
def release(request):
    return RELEASED / request.param


@pytest.fixture
def browser(release):
    return json.loads((release / "browser.json").read_text())


@pytest.fixture(
    params=[
        "its data folder",
        "its backup on SQLite",
        pytest.param("its backup on PostgreSQL", marks=pytest.mark.postgres),
    ]
)
def database(request, release, data_dir, upgraded):
    """An upgrade can take seconds, so each is made once and every test gets a copy."""
    if request.param.endswith("PostgreSQL"):
        server = request.getfixturevalue("postgres")
        name = restored_on_postgres(server, release, data_dir.parent.parent / "restoring")
        return {"DATABASE_URL": server.new_database(f"TEMPLATE {name}")}
    shutil.copytree(upgraded(release, request.param), data_dir)
    return {}


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if worker_id != "master" else base  # by all of xdist's workers

    def upgraded(release, source):
        folder = shared / f"{release.name}, {source}"
        with locked(shared / f"{folder.name}.lock"):
            if not folder.exists():
                upgrade(release, source, draft := tmp_path_factory.mktemp("upgrading"))
                draft.rename(folder)
        return folder

    return upgraded


def upgrade(release, source, folder):
    if source == "its data folder":
        shutil.unpack_archive(release / "data.tar.gz", folder, filter="data")
        create_app(Settings.from_environment({"GOLF_DATA_DIR": str(folder)}))
    else:
        restore(release, folder)


@cache
def restored_on_postgres(server, release, folder):
    restore(release, folder, url := server.new_database())
    return url.rpartition("/")[2]


def restore(release, folder, url=""):
    env = {"GOLF_DATA_DIR": str(folder), "DATABASE_URL": url}
    result = CliRunner().invoke(golf, ["restore", str(release / "backup.zip")], env=env)
    assert result.exit_code == 0


@pytest.fixture
def app(make_app):
    return make_app()


def returning(app, cookie):
    player = Player(app)
    player.client.set_cookie(**cookie)
    return player


@pytest.fixture
def player(app, browser):
    return returning(app, browser["cookie"])


@pytest.fixture(autouse=True)
def clock(browser):
    """A weekly club moves on with the clock, so the upgrade is on the evening of the release."""
    with time_machine.travel(
        datetime.fromisoformat(browser.get("at", "2026-12-25T12:00Z"))
    ) as clock:
        yield clock


def test_everything_that_was_stored_is_still_there(player, release):
    then = json.loads((release / "download.json").read_text())
    now = json.loads(player.get("/me/data.json").html)
    # A name that a club has too is kept for the club alone.
    club_names = [club["member_name"] for club in now["clubs"]]
    assert now["name"] == (None if then["name"] in club_names else then["name"])
    if "deals" not in player.in_cookie.get("preferences", {}):  # none were picked, so they are Easy
        then["preferences"]["gentle"] = True
    assert now["preferences"].items() >= then["preferences"].items()
    for game, was in zip(now["games"], then["games"], strict=True):
        if release.name == "e495da0":  # its analyses gain their advice, and keep their figures
            for each in (game, was):
                each["analysis"] = [lost for lost, *_ in json.loads(each["analysis"] or "[]")]
        elif was.get("analysis"):  # it gains any part that it lacked, and loses its reasons
            was["analysis"] = json.dumps(
                [
                    [lost, [mistake[:3] for mistake in mistakes], *(rest or (None, 1))]
                    for lost, mistakes, *rest in json.loads(was["analysis"])
                ]
            )
        if was.get("longest_run", 0) is None and was["scores"]:  # its closed holes now count too
            closed = was["moves"].rpartition("/")[0].replace("/", "d")
            was["longest_run"] = max(map(len, closed.split("d")))
            was["holes_cleared"] = sum(int(score) <= 0 for score in was["scores"].split())
        if was.get("kind") == "opening":  # a first round now counts with the others
            was["kind"] = "standard 9"
        assert json.dumps({name: game[name] for name in was}) == json.dumps(was)
    for club, was in zip(now["clubs"], then.get("clubs", []), strict=True):
        assert club.items() >= was.items()
    assert json.dumps(now["drills"]) == json.dumps(then.get("drills", []))
    assert len(every_listed(player)) == len(then["games"])


def test_every_table_is_as_it_was_left_and_plays_on(player, browser):
    for address, was in browser["tables"].items():
        page = player.open(address)
        stats = {name: page.stat(name) for name in ("hole", "left", "stock", "round")}
        assert stats | {"cards": " ".join(page.cards)} == was
        assert player.play("d").stat("stock") == was["stock"] - 1


@first_release
def test_a_page_left_open_keeps_its_hint_and_its_redo(player, browser):
    assert player.open("/").one("[data-column='2'] [data-hinted]")
    form = browser["open_form"]
    reply = player.send(
        "POST", form["action"], data=form["fields"] | {"action": "redo"}, headers=HTMX
    )
    assert reply.stat("left") == 30
    player.play_holes(OTHER_CODE, holes=8)
    assert "Round complete" in player.page.text


@first_release
def test_a_finished_round_keeps_its_leaderboard_and_its_review(player):
    board = player.open().all("[data-leaderboard] [data-total]")
    assert {row.bdi.text: row["data-total"] for row in board} == {"Ada": "-14", "Zoë 李": "72"}
    assert player.get(f"/r/{CODE}/review/9").status == 200


@first_release
def test_old_rounds_have_their_pars_and_any_help_made_them_aided(player, app):
    assert [cell["data-par"] for cell in player.open().all("[data-par]")][:2] == ["3", "-1"]
    assert all(len(row.pars.split()) == len(row.bests.split()) for row in rows(app))
    assert [row.bdi.text for row in player.page.all("[data-aided]")] == ["Ada"]
    finished = [row for row in rows(app) if row.finished_at]
    assert {row.to_par + sum(map(int, row.pars.split())) for row in finished} >= {-14, 72}


@second_release
def test_a_page_left_open_can_still_undo_its_restart(player, browser):
    form = browser["open_form"]
    fields = form["fields"] | {"action": "undo"}
    assert player.send("POST", form["action"], data=fields, headers=HTMX).stat("stock") == 14


@second_release
def test_every_club_keeps_its_link_its_round_its_standings_and_its_winners(player, browser):
    for name, was in browser["clubs"].items():
        page = player.open(was["link"])
        assert page.one("h1").text == name
        assert page.one("[data-club-round]")["href"] == was["round"]
        assert standings(player, was["link"]) == CLOSED_ROUNDS_ONLY[name]
        expected = [
            ["Bo (2)"] if (name, n) == ("Sunday four", 3) else each
            for n, each in enumerate(was["winners"])
        ]
        assert winners(player, was["link"]) == expected
    first_season = browser["clubs"]["Sunday four"]["link"] + "/seasons/1"
    assert standings(player, first_season) == [("Bo", 17), ("Cy", 15), ("Zoë 李", 12)]


@second_release
def test_a_weekly_club_keeps_its_deadline_and_the_scores_of_its_open_round(player, browser, clock):
    link = browser["clubs"]["Les Jeudis"]["link"]
    clock.move_to(datetime.fromisoformat("2026-12-31T18:59Z"))
    assert standings(player, link) == [("Bo", 17), ("Zoë 李", 17)]
    clock.shift(120)
    assert standings(player, link) == [("Bo", 27), ("Zoë 李", 17)]


@second_release
def test_every_member_keeps_their_own_place_and_the_organiser_their_office(app, player, browser):
    link = browser["clubs"]["Sunday four"]["link"]
    assert player.open(link).all("[data-manage]")
    pages = [returning(app, cookie).open(link) for cookie in browser["others"].values()]
    assert [page.one(".mine")["data-points"] for page in pages] == ["14", "12", "14"]
    assert [page.one(".mine bdi").text for page in pages] == ["Bo", "Cy", "Bo (2)"]
    assert not any(page.all("[data-manage]") for page in pages)


@second_release
def test_an_analysis_and_a_language_are_kept(app, player, browser):
    assert player.open().one("[data-skill]")["data-skill"] == "56"  # from 43.7 cards in nine holes
    assert all("Better: " in each.text for each in player.page.all("[data-mistake]") or [None])
    assert "56" in player.get("/rounds").one("[data-rank]").text
    assert returning(app, browser["others"]["Bo"]).open().one("html")["lang"] == "de"


@third_release
def test_a_batch_whose_reply_was_lost_is_still_known(player, browser):
    form = browser["open_form"]
    reply = player.send("POST", form["action"], data=form["fields"], headers=HTMX)
    assert (reply.status, reply.one("#table")["data-taken"], reply.stat("stock")) == (200, "2", 14)


@third_release
def test_drills_and_lessons_are_as_they_were_left(player, browser):
    for address, verdict in browser["drills"].items():
        assert player.open(address).one("[data-verdict]")["data-verdict"] == verdict
    for address, costs in browser["analysed"].items():
        assert player.open(address).one("[data-mistake]")["data-mistake"] == costs[0]


@third_release
def test_a_recovery_link_still_brings_everything_back(app, player, browser):
    accept(cookieless := Player(app), browser["recovery_link"])
    assert every_listed(cookieless) == every_listed(player) != set()


@third_release
def test_a_club_keeps_its_seasons_and_its_head_starts(player, browser):
    was = browser["clubs"]["Sunday four"]
    for season, table in was["seasons"].items():
        assert standings(player, f"{was['link']}/seasons/{season}") == list(map(tuple, table))
    assert winners(player, was["link"]) == was["winners"]
    assert player.page.one("[data-club-round]")["href"] == was["round"]
    for name, cards in was["head_starts"].items():
        assert f"{name} head start {cards}" in player.page.text


@third_release
def test_a_confirmed_claim_still_holds_and_a_waiting_one_can_be_confirmed(app, player, browser):
    link = browser["clubs"]["Sunday four"]["link"]
    bo, cy = (returning(app, browser["others"][who]) for who in ("Bo, confirmed", "Cy, waiting"))
    assert bo.open(link).one(".mine bdi").text == "Bo"
    assert "You can play now" in cy.open(link).text
    assert "Sunday four" in cy.get("/clubs").text
    press(player, link, "confirm-claim")
    press(player, link, "open-round")
    assert standings(player, link) == [("Cy", 10), ("Bo", 7), ("Zoë 李", 0)]


@fourth_release
def test_stars_gold_medals_and_the_streak_are_as_they_were_shown(player, browser):
    tour, month = player.get("/tour"), player.get("/rounds?month=2026-12")
    stars = {each["data-course"]: int(each["data-stars"]) for each in tour.all("[data-course]")}
    # Stars of different attempts now add up, and a hint costs only its own hole's.
    gained = {"2": 2, "4": 2}
    assert {course: count for course, count in stars.items() if count} == browser["stars"] | gained
    gold = [each["data-course"] for each in tour.all(".gold[data-course]")]
    assert gold == browser["gold_courses"]
    medals = {each.parent["href"]: each["data-medal"] for each in month.all("[data-medal]")}
    assert medals == browser["medals"]
    assert player.get("/today").one("[data-streak]")["data-streak"] == str(browser["streak"])


@fourth_release
def test_a_first_round_keeps_its_deals_and_its_result(player, browser):
    page = player.open(browser["first_round"])
    assert page.one("[data-total]")["data-total"] == str(page.stat("round"))
    assert player.get(f"{browser['first_round']}/review/1").status == 200


@fourth_release
def test_a_page_left_open_takes_the_next_press(player, browser):
    form = browser["open_form"]
    fields = form["fields"] | {"action": "draw"}
    assert player.send("POST", form["action"], data=fields, headers=HTMX).stat("stock") == 15


@fourth_release
def test_a_joined_browser_and_a_recovery_link_both_have_everything(app, player, browser):
    accept(cookieless := Player(app), browser["recovery_link"])
    joined = returning(app, browser["others"]["Zoë, joined"])
    assert every_listed(cookieless) == every_listed(joined) == every_listed(player) != set()


@fourth_release
def test_a_club_keeps_its_closed_weeks_and_the_score_in_its_open_one(player, browser, clock):
    was = browser["clubs"]["Sunday four"]
    assert standings(player, was["link"]) == list(map(tuple, was["standings"]))
    assert winners(player, was["link"]) == was["winners"]
    for number, table in was["weeks"].items():
        week = player.get(f"{was['link']}/weeks/{number}").all("[data-week] [data-points]")
        assert [[row.bdi.text, int(row["data-points"])] for row in week] == table
    clock.move_to(datetime.fromisoformat("2027-01-04T00:00Z"))
    assert winners(player, was["link"])[-1] == ["Bo"]


@fourth_release
def test_strangers_see_only_the_names_that_were_chosen_for_them(app, player, browser):
    def names(viewer):
        board = viewer.open("/short/2026-12-30").code
        return {each.text for each in viewer.get(f"/r/{board}/leaderboard").all("tr bdi")}

    assert names(Player(app)) & {"Zoë 李", "Bo", "Grandma", "Diana"} == {"Diana"}
    assert names(player) >= {"Bo", "Grandma"}
    claimant = returning(app, browser["others"]["Bo, confirmed"])
    assert json.loads(claimant.get("/me/data.json").html)["name"] is None


@fourth_release
def test_a_first_round_now_counts_and_a_signed_out_browser_is_told(app, player, browser):
    assert player.get("/rounds").all("[data-statistics=standard] dd")[0].text == "2"
    assert returning(app, browser["others"]["Diana, signed out"]).open("/").all("[data-signed-out]")
