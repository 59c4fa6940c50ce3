import json

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.tour import CODES
from tests.support import tables
from tests.support.lines import OTHER_CODE, best, greedy
from tests.support.player import HTMX
from tests.support.stored import rows
from tests.support.waiting import finish_analyses

ONE, THREE = RoundCode(Kind(holes=1), 8), RoundCode(Kind(holes=3), 8)


@pytest.fixture
def database():
    return {}


def analysed(player, code, **how):
    player.play_holes(code, **how)
    return player.submit("[data-action=analyse]")


def skill_of(*games):
    """By hand, from what is stored."""
    holes = [hole[0] for game in games for hole in json.loads(game.analysis)]
    return round(100 - 9 * sum(holes) / len(holes))


def test_a_summary_has_the_skill_and_one_lesson_with_its_picture_and_no_cost_in_cards(player, app):
    player.play_holes(THREE)
    assert "The caddie is your coach" in player.page.text
    form = player.page.one("[data-action=analyse]").find_parent("form")
    fields = {field["name"]: field["value"] for field in form.select("input")}
    replies = [player.send("POST", form["action"], data=fields, headers=HTMX) for _ in range(3)]
    progress = [int(bar["value"]) for each in replies for bar in each.all("progress")]
    assert progress == sorted(set(progress) - {0})
    (game,) = rows(app)
    assert replies[2].one("#skill-line").text == f"Skill {skill_of(game)}\n"

    page = player.open(f"/r/{THREE}")
    assert page.one("[data-skill]")["data-skill"] == str(skill_of(game))
    assert f"\nSkill {skill_of(game)}\nhttp" in page.one("#result-text").text
    worst = max(each[1] for hole in json.loads(game.analysis) for each in hole[1])
    assert float(page.one("[data-mistake]")["data-mistake"]) == round(worst, 1)
    assert len(page.all(".moment .sketch")) == 2
    shown = player.get(page.one("[data-mistake] a")["href"])
    assert shown.one(".lesson .ways").text.split() == page.one("[data-mistake] .ways").text.split()
    assert ("your coach" in page.text, "cost" in page.text + shown.text) == (False, False)


def test_a_rank_needs_nine_holes_and_each_round_then_moves_it(player, app):
    pages = [analysed(player, RoundCode(Kind(holes=3), seed)) for seed in range(3)]
    pages.append(analysed(player, THREE, style=best))
    ranks, games = [page.one("[data-rank]").text for page in pages], rows(app)
    assert "6 more holes" in ranks[0]
    assert ["Rank: " in each for each in ranks] == [False, False, True, True]
    assert f"from {skill_of(*games[:3])} to {skill_of(*games)}." in ranks[3]
    assert "do not move your rank" in analysed(player, CODES[0]).one("[data-rank]").text
    assert player.get("/rounds").one("[data-rank] .dial").text.strip() == str(skill_of(*games))


@pytest.mark.parametrize("last_press", ["next", "review"])
def test_a_finished_round_counts_without_being_opened(player, app, last_press):
    player.play_holes(earlier := RoundCode(Kind(holes=3), 9))
    address, _ = player.open(f"/r/{ONE}").table_form
    player.play(greedy(tee(ONE, 1)))
    fields = player.page.table_form[1] | {"action": last_press}
    player.send("POST", address, follow=False, data=fields)
    finish_analyses()
    assert {game.code for game in rows(app) if game.analysis} == {str(ONE), str(earlier)}


def test_your_rounds_catches_up_on_rounds_that_were_never_analysed(player, app):
    player.play_holes(THREE)
    player.open("/rounds")
    page = player.submit("[data-action=catch-up]")
    assert f"Skill {skill_of(*rows(app))}" in page.text
    assert not page.all("[data-action=catch-up]")


def test_a_round_played_wholly_by_hints_gets_no_lesson_no_drill_and_no_skill(player, app):
    player.open(f"/r/{THREE}")
    for _ in range(3):
        while 'id="result"' not in player.page.html:
            player.press(presses=player.press(action="hint").one("[data-hinted]")["value"])
        player.press(action="next")
    finish_analyses()
    page = player.open(f"/r/{THREE}")
    assert "Hints made the choices" in page.text
    assert not page.all("[data-mistake], [data-praise], [data-skill]")
    assert not player.get(f"/r/{THREE}/review/1").all("[data-mistake]")
    assert rows(app, tables.drills) == []


def test_an_unfinished_round_cannot_be_analysed(player):
    player.play_holes(OTHER_CODE, holes=8)
    fields = player.page.table_form[1]
    assert player.send("POST", f"/r/{OTHER_CODE}/analysis", data=fields).status == 403
