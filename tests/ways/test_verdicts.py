"""Each way to play has one target, and one verdict in the same terms."""

import re

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import TOUR, Deals, Kind
from app.ways import headlines
from tests.support.lines import CODE, START, best, daily, greedy, lazy
from tests.support.stored import tamper

COURSE = RoundCode(TOUR, 1)


def mentions_par(page):
    return re.search(r"(?i)\bpar\b", page.text) is not None


@pytest.mark.parametrize("database", [{}])
@pytest.mark.parametrize(
    ("scores", "words"),
    [
        ((0, -1, 0), "All cleared!"),
        ((0, 20, 20), "1 of 3 holes cleared"),
        ((9, 1, 9), "19 cards left"),
        ((0,), "Cleared!"),
    ],
)
def test_a_rounds_headline(app, scores, words):
    with app.test_request_context():
        assert headlines.of_round(scores) == words


@pytest.mark.parametrize("database", [{}])
@pytest.mark.parametrize(
    ("score", "words"),
    [(0, "Cleared!"), (3, "So close: 3 cards left"), (4, "4 cards left"), (23, "23 cards left")],
)
def test_a_holes_headline(app, score, words):
    with app.test_request_context():
        assert headlines.of_hole(score) == words


def test_a_hole_that_nobody_could_clear_says_so(player):
    player.open()
    result = player.play(greedy(START)).one("#result")
    assert (result.p.text, result.has_attr("data-celebrate")) == (
        "Nobody could clear this one.",
        False,
    )
    assert [button.text for button in result.select(".button")] == ["Review", "Next hole"]


@pytest.mark.parametrize(
    ("code", "target"),
    [
        (CODE, "Holes cleared: 0 · Keep the total low"),
        (COURSE, "Clear a hole to win its star"),
        (daily(1), "Gold: a total of"),
    ],
    ids=str,
)
def test_the_target_is_on_the_table_from_the_start_and_par_is_not(player, code, target):
    for page in (player.open(f"/r/{code}"), player.play("d"), player.play("d" * 15)):
        assert page.one("[data-target]").text.startswith(target)
        assert not mentions_par(page)


def test_a_days_marks_on_the_table_are_those_that_its_medal_goes_by(player, app):
    code = daily(1)
    target = player.open(f"/r/{code}").one("[data-target]").text
    gold, silver = map(int, re.findall(r"of (-?\d+)", target.replace("−", "-")))
    player.play_holes(code)
    for total, headline in [
        (gold, "Gold medal!"),
        (gold + 1, "Silver medal!"),
        (silver, "Silver medal!"),
        (silver + 1, "Bronze medal"),
    ]:
        tamper(app, scores=f"{total}{' 0' * (code.holes - 1)}")
        page = player.open(f"/r/{code}")
        assert (page.one("h1").text, page.all(".stamp"), mentions_par(page)) == (
            headline,
            [],
            False,
        )


def test_once_help_is_taken_the_target_says_what_is_left_to_win(player):
    player.open(f"/r/{daily(1)}")
    assert player.press(action="hint").one("[data-target]").text.count("not in this attempt") == 2
    player.open(f"/r/{COURSE}")
    assert "wins no star" in player.press(action="hint").one("[data-target]").text


@pytest.mark.parametrize(
    ("styles", "headline", "squares"),
    [
        ((best, best, best), "Three gold stars!", "⭐⭐⭐"),
        ((best, lazy, best), "2 stars", "⭐⬜⭐"),
        ((lazy, lazy, lazy), "No stars", "⬜⬜⬜"),
    ],
)
def test_a_course_is_judged_by_its_stars_alone(player, styles, headline, squares):
    for style in styles:
        player.play_holes(COURSE, holes=1, style=style)
    page = player.page
    assert (page.one("h1").text, page.all(".stamp"), mentions_par(page)) == (headline, [], False)
    assert page.one("#result-text").text.splitlines()[1] == squares
    assert headline in player.get("/rounds").one("main .rows a").text


def test_a_round_that_was_all_cleared_is_never_said_to_be_over_par(player, app):
    player.play_holes(code := RoundCode(Kind(deals=Deals.GENTLE, holes=3), 8), style=best)
    assert "under par" in player.page.one("[data-against-par]").text
    tamper(app, scores="0 0 0")
    assert not mentions_par(player.open(f"/r/{code}"))


def test_sound_is_offered_once_after_a_good_run(player):
    player.open()
    assert player.play(best(START)).all("#sound-on")
    player.press(action="undo")
    assert not player.press(action="redo").all("#sound-on")
