"""Why a move, or something that was typed, is refused."""

from enum import Enum, auto

from app.core.engine.cards import Card


class BadInput(ValueError):
    """Its sentence is for the player, and is kept apart from its facts so it can be translated."""

    def __init__(self, sentence: str, **facts: object) -> None:
        super().__init__(sentence % facts if facts else sentence)
        self.sentence, self.facts = sentence, facts


class Refusal(Enum):
    COVERED = auto()
    NOT_IN_A_COLUMN = auto()
    DOES_NOT_FIT = auto()
    NOTHING_FITS = auto()
    EMPTY_COLUMN = auto()
    EMPTY_STOCK = auto()
    CLEARED = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NO_MOVES_YET = auto()
    HOLE_NOT_OVER = auto()
    HOLE_OVER = auto()
    CANNOT_BE_CLEARED = auto()
    NO_HINTS = auto()
    ROUND_FINISHED = auto()


class IllegalMove(Exception):
    """A well-formed move that the rules refuse: the reason, and the facts that go with it."""

    def __init__(
        self,
        reason: Refusal,
        card: Card | None = None,
        top: int = 0,
        fitting: tuple[int, ...] = (),
        column: str = "",
    ) -> None:
        super().__init__(reason.name)
        self.reason, self.card, self.column = reason, card, column
        self.top, self.fitting = top, fitting  # ranks
