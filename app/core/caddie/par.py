"""A deal's par: what a steady player who cannot see the stock scores on it.

Every installation and release must agree on it, so nothing here may change, and nothing here uses
floats or `random`. docs/caddie.md specifies it, and golden tests pin it.
"""

from functools import lru_cache
from hashlib import shake_256

from app.core.engine.cards import ACE, KING
from app.core.engine.position import Position
from app.core.engine.rules import Rules, ranks_that_fit

PLAYOUTS = 8
# A run is worth more for each card, for digging into tall columns, and for shedding dead ends.
CARD_WORTH, HEIGHT_WORTH, DEAD_END_WORTH, NOISE = 16, 4, 16, 16

Ranks = tuple[tuple[int, ...], ...]
Heights = tuple[int, ...]


@lru_cache(maxsize=4096)
def par(start: Position) -> int:
    """The mean of the playouts, with a half rounded up."""
    total = sum(playout(start, number) for number in range(PLAYOUTS))
    return (2 * total + PLAYOUTS) // (2 * PLAYOUTS)


def is_gentle(start: Position) -> bool:
    """Whether every one of par's playouts clears the table."""
    return all(playout(start, number) <= 0 for number in range(PLAYOUTS))


def playout(start: Position, number: int) -> int:
    """The steady player's score. Each number breaks their ties in another way."""
    ranks = ranks_of(start)
    heights = tuple(map(len, ranks))
    for drawn, top in enumerate((start.top, *start.stock)):
        worth = run_ends(start.rules, ranks, heights, top.rank)
        ends = sorted(worth)
        noise = shake_256(f"par:{number}:{top}".encode()).digest(len(ends))
        _, heights = max(
            (worth[end] + byte % NOISE, end) for end, byte in zip(ends, noise, strict=True)
        )
        if not any(heights):
            return drawn - len(start.stock)
    return sum(heights)


def ranks_of(position: Position) -> Ranks:
    return tuple(tuple(card.rank for card in column) for column in position.columns)


def run_ends(rules: Rules, ranks: Ranks, heights: Heights, top: int) -> dict[Heights, int]:
    """Where each run that can go no further ends, and what it is worth."""
    ends, seen, waiting = {}, set(), [(heights, top, 0)]
    while waiting:
        heights, top, worth = waiting.pop()
        fitting, is_end = ranks_that_fit(rules, top), True
        for column, height in enumerate(heights):
            if height and (rank := ranks[column][height - 1]) in fitting:
                lower, is_end = (*heights[:column], height - 1, *heights[column + 1 :]), False
                if (lower, rank) not in seen:
                    seen.add((lower, rank))
                    waiting.append((lower, rank, worth + _worth(rules, rank, height)))
        if is_end:
            ends[heights] = worth
    return ends


def _worth(rules: Rules, rank: int, height: int) -> int:
    is_dead_end = rules is not Rules.WRAP and rank in (ACE, KING)
    return CARD_WORTH + HEIGHT_WORTH * height + DEAD_END_WORTH * is_dead_end
