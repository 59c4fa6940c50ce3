from datetime import timedelta

import pytest
import time_machine

from app.core.engine.code import BadCode, RoundCode
from app.core.engine.kinds import FIRST_ROUND, TOUR
from app.core.engine.round import tee
from app.core.tour import CODES
from tests.support.lines import best, lazy
from tests.support.stored import rows
from tests.support.transfers import accept, transfer_link

FIRST = CODES[0]


def stars(player):
    return [int(link["data-stars"]) for link in player.get("/tour").all("a[data-course]")]


def is_gold(player):
    return "gold" in player.get("/tour").one("[data-course='1']")["class"]


def attempt(player, number, *styles):
    if number > 1:
        player.post(f"/r/{FIRST}/again")
    for style in styles:
        player.play_holes(FIRST, holes=1, style=style, attempt=number)


def test_it_has_36_named_courses_that_all_open_and_store_nothing(player, app):
    links = player.get("/tour").all("a[data-course]")
    assert [link["href"] for link in links] == [f"/r/{code}" for code in CODES]
    titles = {player.open(link["href"]).one("title").text for link in links}
    assert (len(titles), stars(player), rows(app)) == (36, [0] * 36, [])


@pytest.mark.parametrize("number", [0, 37])
def test_there_is_no_other_course(number):
    with pytest.raises(BadCode):
        RoundCode.parse(str(RoundCode(TOUR, number)))


def test_a_course_keeps_the_stars_of_every_attempt(player):
    attempt(player, 1, best)
    assert stars(player)[0] == 1
    attempt(player, 1, lazy, best)
    attempt(player, 2, lazy, lazy, best)
    assert stars(player)[0] == 2
    assert player.page.one("h1").text == "2 stars"
    assert "your other attempts too" in player.page.text
    attempt(player, 3, best, best, best)
    assert (stars(player)[0], is_gold(player)) == (3, False)


def test_three_stars_at_once_are_gold_and_lead_to_the_next_course(player):
    attempt(player, 1, best, best, best)
    assert is_gold(player)
    assert player.page.one(".summary a.primary")["href"] == f"/r/{CODES[1]}"
    assert player.get("/tour").one("[aria-current=step]")["data-course"] == "2"


def test_taking_a_draw_back_asks_nothing_and_costs_only_the_gold(player, friend):
    friend.play_holes(FIRST)
    player.open(f"/r/{FIRST}")
    assert not player.press(presses="draw undo?").all("#question")
    attempt(player, 1, best, best, best)
    assert (stars(player)[0], is_gold(player)) == (3, False)


@pytest.mark.parametrize("number", [1, 2])
def test_a_hint_asks_first_even_in_an_aided_attempt_and_costs_its_holes_star(player, number):
    if number > 1:
        attempt(player, 1, lazy, lazy, lazy)
    attempt(player, number, best)
    player.press(presses="draw undo")
    assert "no star in this attempt" in player.press(presses="hint?").one("#question").text
    assert stars(player)[0] == 1
    player.press(action="hint")
    player.play_holes(FIRST, holes=2, style=best, attempt=number)
    assert stars(player)[0] == 2
    assert "A hole with a hint wins no star" in player.page.text
    assert player.page.one("#result-text").text.splitlines()[1] == "⭐⬜⭐"


def test_a_regions_idea_opens_its_courses(player):
    player.post(f"/r/{FIRST}/guide")
    assert "King only goes on a Queen" in player.open(f"/r/{CODES[12]}").one(".idea").text
    assert not player.press(action="draw").all(".idea")


def test_the_last_course_of_a_region_and_of_the_tour_wins_a_trophy(player):
    trophies = {}
    for code in CODES:
        player.play_holes(code, style=lazy)
        if new := player.page.all("[data-new-prize] b"):
            trophies[code.seed] = [each.text for each in new]
    assert list(trophies) == [6, 12, 18, 24, 30, 36]
    assert (trophies[6], trophies[36]) == (["The Meadows"], ["The whole tour", "The Peaks"])


def test_stars_move_with_the_games_outlast_pruning_and_go_with_them(player, friend, run):
    attempt(player, 1, best, best)
    friend.play_holes(CODES[1], style=best)
    accept(friend, transfer_link(player))
    with time_machine.travel(timedelta(days=380)):
        assert run("prune").exit_code == 0
    assert stars(friend)[:3] == stars(player)[:3] == [2, 3, 0]
    player.post("/me/delete")
    assert stars(friend) == [0] * 36


def test_the_tour_stays_out_of_the_statistics(player):
    attempt(player, 1, best, best, best)
    assert not player.get("/rounds").all("[data-statistics]")


def test_the_first_rounds_summary_leads_to_the_tour(player):
    player.play_holes(RoundCode(FIRST_ROUND, 1))
    assert player.page.one(".summary .primary")["href"] == "/tour"


def test_a_cleared_hole_says_that_it_wins_a_star(player):
    player.open(f"/r/{FIRST}")
    assert "wins a star" in player.play(best(tee(FIRST, 1))).one("#result").text


def test_a_hole_that_is_not_cleared_is_not_celebrated_and_offers_another_go(player):
    player.open(f"/r/{FIRST}")
    result = player.play(lazy(tee(FIRST, 1))).one("#result")
    assert not result.has_attr("data-celebrate")
    assert result.select("[data-action=rewind]")


def test_a_lost_hole_is_tried_again_at_once_and_is_not_marked_with_help(player, friend):
    player.open(f"/r/{FIRST}")
    assert player.play(lazy(tee(FIRST, 1))).one("#try-again")["value"] == "restart"
    assert player.press(action="restart").stat("stock") == 16
    attempt(player, 1, best, best, best)
    pages = (player.page, player.get("/rounds"), player.get(f"/r/{FIRST}/review/1"))
    assert not any(
        "with help" in page.text.lower().replace("rounds with help", "") for page in pages
    )
    assert (stars(player)[0], is_gold(player)) == (3, False)
    assert "with help" not in friend.open(f"/r/{FIRST}").text


def test_nothing_offers_a_star_that_is_held_or_lost_to_a_hint(player):
    attempt(player, 1, best, lazy, lazy)
    player.page = player.post(f"/r/{FIRST}/again")
    assert "already have" in player.page.one(".remark").text
    assert "No star yet" not in player.play(lazy(tee(FIRST, 1))).text
    player.press(action="restart")
    assert "already have" in player.play(best(tee(FIRST, 1))).one("#result").text
    player.press(action="next")
    player.press(action="hint")
    lost = player.play(lazy(tee(FIRST, 2)))
    assert "No star yet" not in lost.text
    assert "offer a fresh try" in lost.text
    assert not lost.all("#try-again")


def test_the_map_opens_the_attempt_in_progress_or_else_the_best_result(player):
    def opened():
        return player.get("/tour").one("[data-course='1']")["href"].removeprefix(f"/r/{FIRST}")

    attempt(player, 1, best, lazy, lazy)
    attempt(player, 2, best, best, lazy)
    attempt(player, 3, lazy)
    assert opened() == "?attempt=3"
    player.play_holes(FIRST, holes=2, style=lazy, attempt=3)
    assert opened() == "?attempt=2"
