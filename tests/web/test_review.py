import json
import re

import pytest

from app.play.solving import Solver
from app.store import games
from app.store.rows import read_game
from tests.support.lines import CODE, OTHER_CODE, START, best, greedy, lazy
from tests.support.player import HTMX
from tests.support.stored import SOLVER, rows, tamper

REVIEW = f"/r/{CODE}/review/1"


class SlowCaddie(Solver):
    def study_if_ready(self, start, moves):
        return None


@pytest.mark.parametrize("address", [REVIEW, f"/r/{CODE}/retry/1", f"/r/{CODE}/review"])
def test_a_review_stays_shut_until_next_hole_closes_the_hole(player, address):
    player.open()
    player.play(greedy(START))
    assert player.get(address).status == 403
    player.press(action="next")
    assert player.get(address).status == 200
    assert player.get(f"/r/{CODE}/review/2").status == 403


def test_a_review_steps_through_both_lines(player):
    player.play_holes(holes=1)
    assert player.get(f"{REVIEW}?step=1&go=forward").top == str(START.after(greedy(START)[:2]).top)
    assert player.get(f"{REVIEW}?step=0&go=back").top == str(START.top)
    assert player.get(f"{REVIEW}?step=99").stat("left") == 8
    assert player.get(f"{REVIEW}?step=99&line=best").stat("left") == 2
    assert "step=1" in player.get(f"{REVIEW}?go=play").headers["Refresh"]
    assert "Refresh" not in player.get(f"{REVIEW}?go=play&step={len(greedy(START)) - 1}").headers


def test_a_mistake_has_its_cost_and_its_better_run_and_the_rest_is_luck(player):
    player.play_holes(holes=1)
    page = player.get(f"{REVIEW}?go=slip&step=16")
    assert len(page.all(".chart .mistake")) == len(page.all("[data-mistakes] li")) == 3
    assert len(page.all(".chart .luck")) == len(page.all("[data-luck] li")) == 2
    assert re.search(
        r"Move 28: .* cost 0.9. Better: play .* run is longer", page.one(".remark").text
    )
    run = {card["data-better"]: card.parent["data-column"] for card in page.all("[data-better]")}
    assert run == {"1": "7", "2": "7", "3": "5"}
    assert page.one("[data-hinted]").parent["data-column"] == greedy(START)[27]
    assert "was a good move, but bad luck cost 3" in player.get(f"{REVIEW}?step=18&notes=1").text


def test_the_table_opens_without_the_notes_which_follow_with_or_without_javascript(player, app):
    player.play_holes(holes=1)
    app.extensions["solver"] = SlowCaddie()
    page = player.get(REVIEW)
    assert (page.stat("left"), page.all("#caddie")) == (35, [])
    assert player.get(page.one("[hx-trigger^=load]")["hx-get"], headers=HTMX).all("#caddie")
    assert player.get(page.one("noscript meta")["content"].partition("url=")[2]).all("#caddie")


def test_switching_lines_keeps_the_place(player):
    player.play_holes(holes=1)
    other = player.get(player.get(f"{REVIEW}?step=7").all(".tabs a")[1]["href"])
    assert other.top == str(START.after(best(START)[:7]).top)


@pytest.mark.parametrize("htmx", [True, False])
def test_hole_complete_offers_its_review_and_closes_it(player, app, htmx):
    player.open()
    button = player.play(greedy(START)).one("[data-action=review]")
    assert "Review of hole 1" in player.press(htmx, action=button["value"]).text
    assert rows(app)[0].scores == "8"


def test_the_latest_review_says_when_it_opens_another_hole_than_the_one_on_the_table(player):
    player.play_holes(holes=1)
    player.play("d")
    assert "Hole 2 is still being played, so this is hole 1" in player.get(f"/r/{CODE}/review").text


def test_a_practice_rounds_review_stays_in_the_practice(player, friend):
    friend.play_holes()
    player.play_holes(style=lazy)
    player.submit("[data-action=again]")
    player.play_holes(holes=2, style=best, attempt=2)
    page = player.get(player.page.one(".remark a")["href"])
    assert len(page.all("nav.chips a")) == 2
    rivals = player.get(page.all(".sheet > .rows a")[-1]["href"])
    for each in (page, rivals, player.get(rivals.all(".sheet > .rows a")[0]["href"])):
        assert each.all(".bar nav a")[-1]["href"] == f"/r/{CODE}?attempt=2"
    assert "Your play −4" in each.text


def test_a_retry_is_measured_from_where_it_began_and_restarts_there(player):
    player.play_holes(holes=1)
    began = player.open(player.get(f"{REVIEW}?step=19").one("#retry")["href"])
    reachable = SOLVER.best_score(START.after(greedy(START)[:19]))
    assert f"The first try scored 8. From here the best possible is {reachable}." in began.text
    assert "Nothing to undo" in player.press(action="undo").text
    player.play("dd")
    assert player.press(action="restart").cards == began.cards


@pytest.mark.parametrize("htmx", [True, False])
def test_trying_again_changes_no_score(player, app, htmx):
    player.play_holes(holes=1)
    before = rows(app)
    player.open(player.get(f"{REVIEW}?go=slip").one("#retry")["href"])
    assert player.press(htmx, action="hint").all("[data-hinted]")
    end = player.play(best(START.after(greedy(START)[:8])), htmx)
    assert "6 better than the first try" in end.text
    assert "Move 9: play the Ace of spades. It cost" in player.get(end.one("#next")["href"]).text
    assert player.press(htmx, action="next").status == 400
    assert player.get(f"/r/{CODE}/retry/1?moves=111").status == 400
    assert rows(app) == before


def test_others_can_be_watched_on_the_holes_you_have_closed(player, friend, app):
    friend.play_holes(style=best)
    friend.rename("Ada")
    theirs = rows(app)[0].id
    assert player.get(f"{REVIEW}?of={theirs}").status == 403
    player.play_holes(holes=1)
    link = next(a for a in player.get(REVIEW).all(".rows a") if "Ada" in a.text)["href"]
    assert player.get(f"{link}&step=99").stat("left") == 2
    assert player.get(f"/r/{CODE}/review/2?of={theirs}").status == 403
    assert friend.get(f"{REVIEW}?of={rows(app)[1].id}").status == 404  # unfinished, so private


def test_a_review_step_reads_one_game_however_many_attempts_there_are(player, monkeypatch):
    player.play_holes()
    for attempt in range(2, 6):
        player.submit("[data-action=again]")
        player.play_holes(attempt=attempt)
    read = []
    monkeypatch.setattr(games, "read_game", lambda row: read.append(row) or read_game(row))
    assert player.get(REVIEW, headers=HTMX).status == 200
    assert len(read) == 1


@pytest.mark.parametrize("database", [{}])
def test_a_round_is_analysed_with_progress_and_kept_and_gives_a_handicap(player, app, database):
    assert player.open().all("[data-action=analyse]") == []
    player.play_holes()
    form = player.page.one("[data-action=analyse]").find_parent("form")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    progress = player.send("POST", form["action"], data=fields, headers=HTMX)
    assert progress.one("progress")["value"] == "1"
    assert "load" in progress.one("form")["hx-trigger"]
    assert not player.get("/rounds").all("[data-handicap]")

    player.submit("[data-action=analyse]")
    holes = json.loads(rows(app)[0].analysis)
    assert (len(holes), holes[0]) == (9, [3.11, [[8, 1.1], [16, 0.98], [27, 0.91]]])
    lost = f"{round(sum(hole[0] for hole in holes), 1):g}"
    assert f"rather than to luck: {lost}." in player.open().text
    moments = player.page.all("#analysis a")
    costs = [float(moment.text.split()[-1]) for moment in moments]
    assert len(costs) == 3
    assert costs == sorted(costs, reverse=True)
    assert f"cost {costs[0]:g}" in player.get(moments[0]["href"] + "&notes=1").one(".remark").text
    assert f"Handicap: {lost}." in player.get("/rounds").text
    tamper(app, aided=1)
    assert not player.get("/rounds").all("[data-handicap]")


def test_an_unfinished_round_cannot_be_analysed(player):
    player.play_holes(OTHER_CODE, holes=8)
    fields = player.page.table_form[1]
    assert player.send("POST", f"/r/{OTHER_CODE}/analysis", data=fields).status == 403
