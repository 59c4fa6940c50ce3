"""What a press on the table asks for, and the game that comes of it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.caddie.par import par
from app.engine.cards import Card
from app.engine.game import Game
from app.engine.position import DRAW
from app.engine.refusals import IllegalMove, Reason
from app.play.solving import Solver

PLAY = "play"
BUTTONS = ("draw", "undo", "redo", "restart", "hint", "next", "review")
MAX_PRESSES = 40  # in one request


class Action(NamedTuple):
    name: str  # PLAY, or one of the BUTTONS
    card: Card | None = None  # a click names the card to play
    column: str = ""  # a key names its column
    asks_first: bool = False  # if it would make the round aided


class Outcome(NamedTuple):
    """How far a list of actions got."""

    game: Game
    taken: int  # how many were dealt with, counting one that was refused or asked about
    last: Action
    refusal: IllegalMove | None = None
    is_question: bool = False


def apply_all(
    actions: Sequence[Action],
    game: Game,
    solver: Solver,
    has_rivals: Callable[[], bool] = lambda: False,
) -> Outcome:
    """In order, stopping at the first that is refused, asks a question or ends the hole."""
    for taken, action in enumerate(actions, start=1):
        try:
            after = apply(action, game, solver)
        except IllegalMove as refusal:
            return Outcome(game, taken, action, refusal)
        if action.asks_first and after.is_aided and not game.is_aided and has_rivals():
            return Outcome(game, taken, action, is_question=True)
        game = after
        if game.hole.position.is_over or action.name in ("next", "review"):
            break
    return Outcome(game, taken, action)


def apply(action: Action, game: Game, solver: Solver) -> Game:
    """The one way to a game that can be saved. Raises IllegalMove if the rules refuse it."""
    game = _apply(action, game, solver)
    if game.awaits_best:
        return game.with_best(solver.best_score(game.hole.start)).with_par(par(game.hole.start))
    return game


def _apply(action: Action, game: Game, solver: Solver) -> Game:
    match action.name:
        case "draw":
            return game.move(DRAW)
        case "undo":
            return game.undo()
        case "redo":
            return game.redo()
        case "restart":
            return game.restart()
        case "next" | "review":  # a review shows the stock, so it closes the hole first
            return game.next_hole()
        case "hint":
            return _hinted(game, solver)
    position = game.hole.position
    return game.move(position.move_that_plays(action.card) if action.card else action.column)


def _hinted(game: Game, solver: Solver) -> Game:
    if game.hole.position.is_over:
        raise IllegalMove(Reason.HOLE_OVER)
    # Asking again for the hint that is already showing does not count as another.
    return game if game.hint else game.with_hint(solver.hint(game.hole.position))
