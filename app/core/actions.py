"""What a press on the table asks for, the game that comes of it, and its batch's receipt."""

from collections.abc import Callable, Collection, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from app.core.caddie.par import par
from app.core.engine.cards import Card
from app.core.engine.game import Game
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW
from app.core.engine.refusals import IllegalMove, Refusal
from app.core.solver.hints import Solver

PLAY = "play"
CLOSING = ("next", "next-deal", "review")  # a review shows the stock, so it closes the hole first
BUTTONS = ("draw", "undo", "redo", "restart", "hint", "rewind", *CLOSING)
MAX_PRESSES = 40  # in one request
TAB_ID_LENGTH = 8  # a batch's id begins with its tab's id
TABS_KEPT = 20
PLAIN_FORM = "-"  # the batch id of a press that was sent without a script


class Action(NamedTuple):
    name: str  # PLAY, or one of the BUTTONS
    card: Card | None = None  # a click names the card to play
    column: str = ""  # a key names its column
    asks_first: bool = False  # if it would make the round aided


class HasHole(Protocol):
    @property
    def hole(self) -> Hole: ...


State = TypeVar("State", bound=HasHole)  # a game, or an effort at an exercise


class AskFirst(Exception):
    """A press is not to be made until the player has confirmed it."""


class Outcome(NamedTuple, Generic[State]):
    """How far a list of actions got."""

    state: State
    taken: int  # how many were dealt with, counting one that was refused or asked about
    last: Action
    refusal: IllegalMove | None = None
    is_question: bool = False

    @property
    def made(self) -> int:
        return self.taken - bool(self.refusal or self.is_question)


def apply_all(
    actions: Sequence[Action],
    state: State,
    step: Callable[[Action, State], State],
    stop_after: Collection[str] = CLOSING,
) -> Outcome[State]:
    """Apply the actions in order, up to the first that is refused, asks or ends the hole."""
    for taken, action in enumerate(actions, start=1):
        try:
            state = step(action, state)
        except IllegalMove as refusal:
            return Outcome(state, taken, action, refusal)
        except AskFirst:
            return Outcome(state, taken, action, is_question=True)
        if state.hole.position.is_over or action.name in stop_after:
            break
    return Outcome(state, taken, action)


def apply(action: Action, game: Game, solver: Solver) -> Game:
    """The one way to a game that can be saved. Raises IllegalMove if the rules refuse it."""
    game = _apply(action, game, solver)
    if game.awaits_best:
        return game.with_best(solver.best_score(game.hole.start)).with_par(par(game.hole.start))
    return game


def moved(action: Action, hole: Hole) -> Hole:
    """The hole after a press that moves cards. A round and an exercise share these presses."""
    match action.name:
        case "draw":
            return hole.move(DRAW)
        case "undo":
            return hole.undo()
        case "redo":
            return hole.redo()
        case "restart":
            return hole.restart()
    return hole.move(hole.position.move_that_plays(action.card) if action.card else action.column)


def _apply(action: Action, game: Game, solver: Solver) -> Game:
    if action.name in CLOSING:
        return game.next_hole()
    if action.name == "hint":
        return _hinted(game, solver)
    if action.name == "rewind":
        return _rewound(game, solver)
    if action.name == "redo" and game.is_rewound:  # one press took these back, so one returns them
        return game.with_hole(game.hole.redo_all())
    return game.with_hole(moved(action, game.hole))


def _hinted(game: Game, solver: Solver) -> Game:
    if game.hole.position.is_over:
        raise IllegalMove(Refusal.HOLE_OVER)
    # Asking again for the hint that is already showing does not count as another.
    return game if game.hint else game.with_hint(solver.hint(game.hole.position))


def _rewound(game: Game, solver: Solver) -> Game:
    if not game.hole.position.is_over:
        raise IllegalMove(Refusal.HOLE_NOT_OVER)
    if game.hole.position.is_cleared:
        raise IllegalMove(Refusal.CLEARED)
    if not game.can_rewind:
        raise IllegalMove(Refusal.CANNOT_BE_CLEARED)
    return game.rewound(solver.wrong_step(game.hole))


class Receipt(NamedTuple):
    """A game keeps these, so that a batch which is sent again is not made twice."""

    batch: str
    made: int  # how many of its presses


def with_receipt(receipts: tuple[Receipt, ...], batch: str, made: int) -> tuple[Receipt, ...]:
    """The latest receipt comes first. A tab sends one batch at a time, so it keeps only one."""
    new = Receipt(batch or PLAIN_FORM, made)
    others = (each for each in receipts if each.batch[:TAB_ID_LENGTH] != new.batch[:TAB_ID_LENGTH])
    return (new, *others)[:TABS_KEPT]
