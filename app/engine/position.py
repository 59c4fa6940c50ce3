"""The cards as they lie, and the two things a player can do to them: play and draw."""

from typing import NamedTuple

from app.engine.cards import Card, rank_name
from app.engine.deal import Deal
from app.engine.rules import Rules, ranks_that_fit

# A move is one character, so a line of play is a plain string such as "4d17d".
PLAYS = "1234567"
DRAW = "d"

Column = tuple[Card, ...]  # its exposed card last


class IllegalMove(Exception):
    """A well-formed move that the rules refuse. Its message is written for the player."""


class UnknownMove(ValueError):
    """A character that is no move at all."""


class Position(NamedTuple):
    """One moment of a hole. Making a move gives a new position.

    >>> from app.engine.deal import shuffled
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
                raise IllegalMove(f"The {card.name} is covered.")
        raise IllegalMove(f"The {card.name} is not in a column.")

    def after(self, moves: str) -> "Position":
        # In lists, with one position made at the end: every request replays a whole hole.
        columns, foundation, stock = list(self.columns), list(self.foundation), list(self.stock)
        for move in moves:
            if move == DRAW:
                foundation.append(_draw(columns, stock))
            else:
                foundation.append(_play(move, columns, foundation[-1], self.rules))
        return Position(self.rules, tuple(columns), tuple(foundation), tuple(stock))


def _draw(columns: list[Column], stock: list[Card]) -> Card:
    if not any(columns):
        raise IllegalMove("The table is already cleared.")
    if not stock:
        raise IllegalMove("The stock is empty.")
    return stock.pop(0)


def _play(move: str, columns: list[Column], top: Card, rules: Rules) -> Card:
    index = PLAYS.find(move)
    if index < 0:
        raise UnknownMove(f"{move!r} is not a move")
    column = columns[index]
    if not column:
        raise IllegalMove(f"Column {move} is empty.")
    if column[-1].rank not in ranks_that_fit(rules, top.rank):
        raise IllegalMove(_what_fits(top, rules))
    columns[index] = column[:-1]
    return column[-1]


def _what_fits(top: Card, rules: Rules) -> str:
    fitting = " or ".join(map(_with_article, ranks_that_fit(rules, top.rank)))
    subject = f"Only {fitting}" if fitting else "Nothing"
    return f"{subject} goes on {_with_article(top.rank)}."


def _with_article(rank: int) -> str:
    name = rank_name(rank)
    return f"an {name}" if name in ("Ace", "8") else f"a {name}"
