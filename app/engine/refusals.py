"""Why a move, or something that was typed, is refused."""

from enum import Enum

from app.engine.cards import Card, rank_name


class BadInput(ValueError):
    """Its sentence is for the player, and is kept apart from its facts so it can be translated."""

    def __init__(self, sentence: str, **facts: object) -> None:
        super().__init__(sentence % facts if facts else sentence)
        self.sentence, self.facts = sentence, facts


class Reason(Enum):
    """Each value is the exception's message. The site has its own words for players."""

    COVERED = "The {card} is covered."
    NOT_IN_A_COLUMN = "The {card} is not in a column."
    DOES_NOT_FIT = "Only {fitting} goes on {top}."
    NOTHING_FITS = "Nothing goes on {top}."
    EMPTY_COLUMN = "Column {column} is empty."
    EMPTY_STOCK = "The stock is empty."
    CLEARED = "The table is already cleared."
    NOTHING_TO_UNDO = "Nothing to undo."
    NOTHING_TO_REDO = "Nothing to redo."
    NO_MOVES_YET = "This hole has no moves yet."
    HOLE_NOT_OVER = "This hole is not over yet."
    HOLE_OVER = "This hole is over."
    ROUND_FINISHED = "This round is finished."


class IllegalMove(Exception):
    """A well-formed move that the rules refuse: the reason, and the facts that go with it."""

    def __init__(
        self,
        reason: Reason,
        card: Card | None = None,
        top: int = 0,
        fitting: tuple[int, ...] = (),
        column: str = "",
    ) -> None:
        self.reason, self.card, self.column = reason, card, column
        self.top, self.fitting = top, fitting  # ranks

    def __str__(self) -> str:
        return self.reason.value.format(
            card=self.card and self.card.name,
            top=_with_article(self.top),
            fitting=" or ".join(map(_with_article, self.fitting)),
            column=self.column,
        )


def _with_article(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name in ("Ace", "8") else f"a {name}"
