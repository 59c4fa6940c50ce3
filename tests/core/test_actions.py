import pytest

from app.core.actions import PLAY, Action, apply
from app.core.engine.cards import Card
from app.core.engine.game import Game, Hint
from app.core.engine.refusals import IllegalMove
from app.core.engine.round import Course, Round
from tests.support.lines import CODE, START, greedy
from tests.support.stored import SOLVER
from tests.support.words import said


def after(*presses):
    """Each is a button's name, a column or a card."""
    game = Game(Round.begin(Course(CODE)))
    for press in presses:
        if press.isdigit():
            action = Action(PLAY, column=press)
        elif press.isupper():
            action = Action(PLAY, card=Card.parse(press))
        else:
            action = Action(press)
        game = apply(action, game, SOLVER)
    return game


WHOLE_HOLE = ["draw" if move == "d" else move for move in greedy(START)]


@pytest.mark.parametrize(
    ("presses", "moves"),
    [("QD KH draw", "35d"), ("3 5 undo", "3"), ("3 5 restart", ""), ("3 5 restart redo", "3")],
)
def test_each_press_makes_its_move(presses, moves):
    assert after(*presses.split()).hole.moves == moves


@pytest.mark.parametrize(
    ("presses", "reason"),
    [
        (["TD"], "The 10 of diamonds is covered."),
        (["JS"], "The Jack of spades is not in a column."),
        (["redo"], "Nothing to redo."),
        (["restart"], "This hole has no moves yet."),
        ([*WHOLE_HOLE, "hint"], "This hole is over."),
    ],
)
def test_a_refusal_says_why(presses, reason):
    with pytest.raises(IllegalMove) as refusal:
        after(*presses)
    assert said(refusal.value) == reason


def test_asking_for_the_hint_that_is_showing_changes_nothing():
    assert after("hint").hint == Hint("3", 2)
    assert after("hint", "hint") == after("hint")


@pytest.mark.parametrize("button", ["next", "review"])
def test_a_hole_is_closed_with_its_best_score_and_its_par(button):
    game = after(*WHOLE_HOLE, button)
    assert (game.round.number, game.bests, game.pars) == (2, (2,), (3,))


def test_a_move_names_the_card_that_it_moves():
    assert [str(START.card_moved_by(move)) for move in "13d"] == ["9D", "QD", "9S"]
