"""The cards as they lie, and the two things a player can do to them: play and draw."""

from typing import NamedTuple

from app.core.engine.cards import Card
from app.core.engine.deal import Deal
from app.core.engine.refusals import IllegalMove, Refusal
from app.core.engine.rules import Rules, ranks_that_fit

# A move is one character, so a line of play is a plain string such as "4d17d".
PLAYS = "1234567"
DRAW = "d"

Column = tuple[Card, ...]  # its exposed card last


class UnknownMove(ValueError):
    """A character that is no move at all."""


class Position(NamedTuple):
    """One moment of a hole. Making a move gives a new position.

    >>> from app.core.engine.deal import shuffled
    >>> start = Position.dealt(Deal.of(shuffled("example")), Rules.STANDARD)
    >>> len(start.after("dd").stock), len(start.stock)
    (14, 16)
    """

    rules: Rules
    columns: tuple[Column, ...]
    foundation: tuple[Card, ...]  # top card last
    stock: tuple[Card, ...]  # next draw first

    @classmethod
    def dealt(cls, deal: Deal, rules: Rules) -> "Position":
        return cls(rules, deal.columns, (deal.starter,), deal.stock)

    @property
    def top(self) -> Card:
        return self.foundation[-1]

    @property
    def left(self) -> int:
        return sum(map(len, self.columns))

    @property
    def key(self) -> str:
        """Short text that tells this position from every other of the same deal."""
        return "".join(str(len(column)) for column in self.columns) + f"{self.top}{len(self.stock)}"

    @property
    def plays(self) -> str:
        """The columns whose exposed card fits."""
        fitting = ranks_that_fit(self.rules, self.top.rank)
        return "".join(
            move
            for move, column in zip(PLAYS, self.columns, strict=True)
            if column and column[-1].rank in fitting
        )

    @property
    def legal_moves(self) -> str:
        return self.plays + DRAW if self.stock and not self.is_cleared else self.plays

    @property
    def is_cleared(self) -> bool:
        return not any(self.columns)

    @property
    def is_over(self) -> bool:
        return self.is_cleared or not (self.stock or self.plays)

    @property
    def score(self) -> int:
        """One for each card left or, on a cleared table, minus one for each unused stock card."""
        return self.left or -len(self.stock)

    def card_moved_by(self, move: str) -> Card:
        """The card that a legal move puts on the foundation."""
        return self.stock[0] if move == DRAW else self.columns[PLAYS.index(move)][-1]

    def move_that_plays(self, card: Card) -> str:
        """The move that a click on this card asks for."""
        for move, column in zip(PLAYS, self.columns, strict=True):
            if column and column[-1] == card:
                return move
            if card in column:
                raise IllegalMove(Refusal.COVERED, card)
        raise IllegalMove(Refusal.NOT_IN_A_COLUMN, card)

    def after(self, moves: str) -> "Position":
        # Every request replays a whole hole, so this works in lists and makes only one position.
        columns, foundation, stock = list(self.columns), list(self.foundation), list(self.stock)
        for move in moves:
            if move == DRAW:
                foundation.append(_draw(columns, stock))
            else:
                foundation.append(_play(move, columns, foundation[-1], self.rules))
        return Position(self.rules, tuple(columns), tuple(foundation), tuple(stock))


def _draw(columns: list[Column], stock: list[Card]) -> Card:
    if not any(columns):
        raise IllegalMove(Refusal.CLEARED)
    if not stock:
        raise IllegalMove(Refusal.EMPTY_STOCK)
    return stock.pop(0)


def _play(move: str, columns: list[Column], top: Card, rules: Rules) -> Card:
    index = PLAYS.find(move)
    if index < 0:
        raise UnknownMove(f"{move!r} is not a move")
    column = columns[index]
    if not column:
        raise IllegalMove(Refusal.EMPTY_COLUMN, column=move)
    fitting = ranks_that_fit(rules, top.rank)
    if column[-1].rank not in fitting:
        reason = Refusal.DOES_NOT_FIT if fitting else Refusal.NOTHING_FITS
        raise IllegalMove(reason, column[-1], top.rank, fitting)
    columns[index] = column[:-1]
    return column[-1]
