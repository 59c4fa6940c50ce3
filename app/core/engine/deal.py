"""Shuffling and dealing.

Round links depend on every detail of this file: a change here would deal other cards for links
that people have already shared. docs/round-codes.md specifies it, and golden tests pin it.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count, islice
from typing import NamedTuple

from app.core.engine.cards import DECK, RANKS, Card
from app.core.engine.shapes import FULL, Shape

COLUMNS = 7
COLUMN_HEIGHT = 5
TABLEAU_SIZE = COLUMNS * COLUMN_HEIGHT
STOCK_SIZE = 16


class Deal(NamedTuple):
    columns: tuple[tuple[Card, ...], ...]  # each with its exposed card last
    starter: Card
    stock: tuple[Card, ...]  # first draw first

    @classmethod
    def of(cls, deck: Sequence[Card], shape: Shape = FULL) -> "Deal":
        """Deal column by column, then the starter, then the stock. The rest is out of play."""
        cards = iter(deck)
        columns = tuple(tuple(islice(cards, height)) for height in shape.heights)
        return cls(columns, next(cards), tuple(islice(cards, shape.stock)))


def shuffled(seed: str) -> list[Card]:
    """The deck in the one order that this seed gives, by Fisher-Yates."""
    deck = list(DECK)
    stream = _byte_stream(seed)
    for last in range(len(deck) - 1, 0, -1):
        chosen = _below(last + 1, stream)
        deck[last], deck[chosen] = deck[chosen], deck[last]
    return deck


def with_suits(ranks: str, seed: str) -> list[Card]:
    """The deck with its ranks in that order. The seed's shuffle gives each rank's suits."""
    deck = shuffled(seed)
    of_rank = {rank: iter([card for card in deck if str(card)[0] == rank]) for rank in RANKS}
    return [next(of_rank[rank]) for rank in ranks]


def with_columns_reordered(deck: Sequence[Card], seed: str) -> list[Card]:
    """The deck, with its columns ordered as the seed's shuffle has the Ace to 7 of clubs."""
    columns = Deal.of(deck).columns
    order = [DECK.index(card) for card in shuffled(seed) if card in DECK[:COLUMNS]]
    return [*(card for column in order for card in columns[column]), *deck[TABLEAU_SIZE:]]


def _byte_stream(seed: str) -> Iterator[int]:
    # Python does not promise that `random` shuffles the same way in every version.
    for block in count():
        yield from sha256(f"{seed}:{block}".encode()).digest()


def _below(limit: int, stream: Iterator[int]) -> int:
    # Bytes past the last whole multiple of the limit would favour the low results.
    fair = 256 - 256 % limit
    return next(byte for byte in stream if byte < fair) % limit
