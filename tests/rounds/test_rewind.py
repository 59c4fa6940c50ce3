"""Back to where it went wrong."""

from random import Random

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.hole import Hole
from app.core.engine.kinds import TOUR
from app.core.engine.round import Course, Round, tee
from app.core.solver.hints import Solver
from app.core.solver.sweep import solve
from tests.support.lines import CODE, START, at_random, best, drawn, greedy, lazy
from tests.support.stored import play_holes, rows

CLEARABLE = tee(CODE, 2)
COURSE = RoundCode(TOUR, 1)


def lose(player, style=greedy):
    """The second hole of the usual round, since nobody can clear the first."""
    player.play_holes(holes=1)
    player.press(presses=" ".join(style(CLEARABLE)).replace("d", "draw"))
    return player.page


def last_clearable(start, moves):
    return max(step for step in range(len(moves)) if solve(start.after(moves[:step])).score <= 0)


def test_it_finds_what_trying_every_position_finds():
    starts = (tee(RoundCode(TOUR, course), 1) for course in range(20, 30))
    for start, moves in ((each, at_random(each, Random(0))) for each in starts):
        assert Solver().wrong_step(Hole.replay(start, moves)) == last_clearable(start, moves)


@pytest.mark.parametrize(("moves", "step"), [("d", 0), ("1d", 1)])
def test_the_first_move_or_the_last_can_be_the_wrong_one(moves, step):
    assert Solver().wrong_step(Hole.replay(drawn("5S 4S", "3H", "KD"), moves)) == step


@pytest.mark.parametrize("htmx", [True, False])
@pytest.mark.parametrize("style", [greedy, lazy])
def test_it_says_how_far_and_marks_the_wrong_move_and_no_other(player, app, style, htmx):
    moves = style(CLEARABLE)
    step = last_clearable(CLEARABLE, moves)
    lose(player, style)
    for page in (player.click("rewind", htmx), player.open()):
        assert f"{len(moves) - step} moves back." in page.one(".remark").text
        there, marked = CLEARABLE.after(moves[:step]), page.one("[data-wrong]")
        assert (page.top, page.stat("stock")) == (str(there.top), len(there.stock))
        wrong = "draw" if moves[step] == "d" else str(there.card_moved_by(moves[step]))
        assert (marked["value"], page.all("[data-hinted]")) == (wrong, [])
    assert (rows(app)[0].aided, rows(app)[0].hints) == (True, 0)
    assert player.play(best(there)).stat("left") == 0


def test_a_pasted_result_owns_up_to_it(player):
    lose(player)
    player.click("rewind")
    player.play_holes(holes=8)
    assert "with help (1 rewind)" in player.page.one("#result-text").text


def test_one_redo_brings_all_the_moves_back(player):
    lost = lose(player)
    assert "counts as help" in lost.one("#result").text
    player.click("rewind")
    assert player.click("redo").cards == lost.cards
    assert player.page.all("[data-action=rewind]")


def test_the_mark_stays_with_its_position_and_goes_with_the_hole(player, app):
    good = best(CLEARABLE)[:8]
    lose(player, lambda start: good + lazy(start.after(good)))
    player.click("rewind")
    assert not player.click("undo").all("[data-wrong]")
    assert player.click("redo").all("[data-wrong]")
    player.click("redo")
    player.click("next")
    assert rows(app)[0].wrong_moves == ""


def test_a_rewind_that_takes_back_no_draw_is_help_too():
    game = Game(Round.begin(Course(CODE)))
    assert game.with_hole(game.hole.move("3")).rewound(0).is_aided


@pytest.mark.parametrize(
    ("closed", "moves", "reason"),
    [
        (0, "3", "This hole is not over yet."),
        (0, greedy(START), "Nobody could clear this one."),
        (1, best(CLEARABLE), "The table is already cleared."),
    ],
)
def test_there_is_none_unless_a_clear_was_missed(player, app, closed, moves, reason):
    player.play_holes(holes=1) if closed else player.open()
    assert not player.play(moves).all("[data-action=rewind]")
    before = rows(app)
    assert reason in player.press(action="rewind").text
    assert rows(app) == before


@pytest.mark.parametrize("htmx", [True, False])
def test_in_company_it_asks_first_and_once(player, app, htmx):
    play_holes(app, "friend", holes=1)
    lose(player)
    before = rows(app)
    confirm = player.click("rewind", htmx).one("#question button")
    assert rows(app) == before
    assert player.press(htmx, action=confirm["value"]).all("[data-wrong]")
    player.click("redo")
    assert player.click("rewind").all("[data-wrong]")


def test_on_the_tour_it_costs_gold_and_no_star(player):
    player.open(f"/r/{COURSE}")
    assert "No star yet" in player.play(lazy(tee(COURSE, 1))).one("#result").text
    assert "costs no stars" in player.click("rewind").one("#question").text
    player.press(action="rewind")
    player.play_holes(COURSE, style=best)
    course = player.get("/tour").all("[data-course]")[0]
    assert (course["data-stars"], course.select(".gold")) == ("3", [])
