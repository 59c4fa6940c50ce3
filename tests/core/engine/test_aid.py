"""What makes a game aided, and what else a game keeps count of."""

import pytest

from app.core.engine.game import HINTS_KEPT, Game, Hint
from app.core.engine.hole import RESTARTS_KEPT
from app.core.engine.round import Course, Round
from tests.support.lines import CODE, START, greedy

STEPS = {
    "u": lambda game: game.with_hole(game.hole.undo()),
    "y": lambda game: game.with_hole(game.hole.redo()),
    "r": lambda game: game.with_hole(game.hole.restart()),
    "n": Game.next_hole,
    "h": lambda game: game.with_hint(Hint("d", 0)),
}


def after(steps):
    """A move, or one of the STEPS, for each character."""
    game = Game(Round.begin(Course(CODE)))
    for step in steps:
        game = STEPS[step](game) if step in STEPS else game.with_hole(game.hole.move(step))
    return game


@pytest.mark.parametrize("steps", ["", "35dd", "35u", "35r", "35ru", "35uy", "35dd1u"])
def test_plays_draws_and_taking_back_a_play_are_not_aid(steps):
    assert after(steps).is_aided is False


@pytest.mark.parametrize("steps", ["h", "du", "3dr", "35dd1r"])
def test_a_hint_and_taking_back_a_draw_are_aid(steps):
    assert after(steps).is_aided is True


@pytest.mark.parametrize("later", ["3", "3u", "35r", "35ru", "3uy", greedy(START) + "n"])
@pytest.mark.parametrize("aid", ["h", "du"])
def test_nothing_takes_the_aid_away(aid, later):
    assert after(aid + later).is_aided is True


@pytest.mark.parametrize(
    ("steps", "hints", "undos"),
    [
        ("3", 0, 0),
        ("h3uh", 1, 1),  # the same position twice
        ("h3h", 2, 0),
        ("hdh", 2, 0),
        ("35uuy", 0, 2),
        ("35ru", 0, 1),  # bringing moves back is no undo
        ("h" + greedy(START) + "nh", 2, 0),
    ],
)
def test_hints_and_undos_are_counted(steps, hints, undos):
    game = after(steps)
    assert (game.hints, game.undos, game.version) == (hints, undos, len(steps))


def test_undo_brings_back_each_restart_in_turn():
    game = after("35rddr3ru")
    assert (game.hole.moves, game.hole.wiped) == ("3", ("35", "dd"))
    game = after("35rddr3ruuu")
    assert (game.hole.moves, game.hole.wiped, game.hole.can_undo) == ("dd", ("35",), True)


def test_undoing_a_restart_keeps_what_could_be_redone():
    assert after("35duru").hole[2:4] == ("35", "d")
    assert after("35rduu").hole[2:4] == ("35", "")


def test_a_new_hole_forgets_the_last_ones_restarts_and_hints():
    game = after("h3r" + greedy(START) + "n")
    assert (game.hole.wiped, game.hinted, game.hole.can_undo) == ((), (), False)


def test_what_is_stored_of_restarts_and_hints_is_bounded():
    assert after("dr" + "3r" * RESTARTS_KEPT).hole.wiped == ("3",) * RESTARTS_KEPT
    full = after("")._replace(hinted=tuple(map(str, range(HINTS_KEPT))))
    assert STEPS["h"](full).hinted == (*full.hinted[1:], "5555555JS16")
