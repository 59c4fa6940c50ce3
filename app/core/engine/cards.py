"""The 52 cards, and how they are written."""

from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13


class UnknownCard(ValueError):
    """Text that names no card."""


class Card(NamedTuple):
    """A rank from 1 (Ace) to 13 (King), and a suit.

    >>> card = Card.parse("10h")
    >>> str(card), card.corner
    ('TH', '10')
    """

    rank: int
    suit: str

    @classmethod
    def parse(cls, text: str) -> "Card":
        try:
            return _BY_TEXT[text.strip().upper().replace("10", "T")]
        except KeyError:
            raise UnknownCard(f"{text[:12]!r} is not a card") from None

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def corner(self) -> str:
        """The rank as it is printed in a card's corner."""
        return RANKS[self.rank - 1].replace("T", "10")


# Every shuffle starts from this order, so it is part of what a round code means.
DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))

_BY_TEXT = {str(card): card for card in DECK}
