"""An empty star leads to its hole, which is then played by itself."""

from app.core.engine.round import tee
from app.core.prizes.prize import WINS
from app.core.tour import CODES
from tests.support.lines import best, lazy
from tests.support.prizes import held
from tests.support.stored import rows

FIRST = CODES[0]
THIRD_HOLE = tee(FIRST, 3)


def finish_without_the_third_star(player):
    player.play_holes(FIRST, holes=2, style=best)
    player.play_holes(FIRST, holes=1, style=lazy)


def follow_star(player, page):
    return player.open(page.one("a[data-star='3']")["href"])


def test_the_map_and_the_result_lead_straight_to_the_hole_and_store_nothing(player, app):
    finish_without_the_third_star(player)
    for page in (player.page, player.get("/tour")):
        table = follow_star(player, page)
        assert (table.stat("hole"), table.top, table.code) == (3, str(THIRD_HOLE.top), FIRST)
    assert len(rows(app)) == 1


def test_its_star_is_the_courses_and_is_not_gold(player):
    finish_without_the_third_star(player)
    follow_star(player, player.page)
    assert "wins a star" in player.play(best(THIRD_HOLE)).one("#result").text
    summary = player.click("next")
    summary = player.open(summary.headers["HX-Redirect"])
    assert summary.one("h1").text == "3 stars"
    assert summary.one("#result-text").text.splitlines() == [
        "Golf Solitaire · Daisy Field",
        "⭐⭐⭐",
        "Over several attempts",
        "3 stars",
        summary.invite,
    ]
    assert summary.invite.startswith(f"http://localhost/r/{FIRST}?")
    on_map = player.get("/tour").one("[data-course='1']")
    assert (on_map["data-stars"], on_map["class"]) == ("3", "played")
    assert WINS not in held(player)
    assert not player.get("/rounds").all("[data-statistics]")


def test_the_star_leads_to_the_try_in_progress_and_after_that_to_a_fresh_one(player):
    finish_without_the_third_star(player)
    result = player.page
    follow_star(player, result)
    player.play("d")
    assert follow_star(player, result).stat("stock") == 15
    player.play(lazy(THIRD_HOLE)[1:])
    follow_star(player, player.press(action="next"))
    assert player.page.stat("stock") == 16
    assert "wins a star" in player.play(best(THIRD_HOLE)).one("#result").text


def test_a_hole_that_the_first_attempt_has_not_closed_leads_to_the_course(player, friend, app):
    player.play_holes(FIRST, holes=1, style=lazy)
    assert follow_star(player, player.get("/tour")).stat("hole") == 2
    assert friend.open(f"/r/{FIRST.lone_hole(3)}").stat("hole") == 1
    assert "takes the holes in order" in friend.page.one("#notice").text
    friend.post(f"/r/{FIRST.lone_hole(3)}", action="draw", version=0, attempt=1)
    assert len(rows(app)) == 1


def test_it_has_no_rivals_and_no_gold_to_warn_of(player, friend):
    for each in (friend, player):
        finish_without_the_third_star(each)
        follow_star(each, each.page)
        reply = each.press(presses="draw undo?")
    assert not reply.all("#question, #notice, .tag")
    assert not player.open(f"/r/{FIRST.lone_hole(3)}").all("[data-rivals], [data-tally]")
    assert player.page.one("#menu a[href*=leaderboard]")["href"] == f"/r/{FIRST}/leaderboard"


def test_only_a_course_has_lone_holes(player):
    addresses = (f"/r/{FIRST}/hole/4", f"/r/{FIRST.lone_hole(1)}/hole/1", "/r/W000008W/hole/1")
    assert {player.get(address).status for address in addresses} == {404}
