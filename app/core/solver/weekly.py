"""The tests that the three holes of a week's course must pass.

Every installation and release must agree on them, so nothing here may change, and nothing here uses
floats or `random`. docs/round-codes.md specifies them, and golden tests pin them.
"""

from collections.abc import Iterator
from hashlib import shake_256

from app.core.caddie.par import Heights, Ranks, playout, ranks_of, run_ends
from app.core.engine.position import Position
from app.core.engine.rules import Rules, ranks_that_fit

CARELESS_ONE_IN = 4  # of the ordinary player's turns
BYTES_FOR_A_TURN = 64  # one for each choice, and no run has so many


def is_usually_cleared(start: Position) -> bool:
    return all(_clears(start, number) for number in range(8))


def is_cleared_half_the_time(start: Position) -> bool:
    # The first two conditions pass over most deals cheaply.
    return _clears(start, 0) and 3 <= _count(start, 8) <= 6 and 10 <= _count(start, 24) <= 14


def takes_thought(start: Position) -> bool:
    """Par's steady player clears it without seeing the stock, and the ordinary one seldom does."""
    return all(playout(start, number) <= 0 for number in range(3)) and _count(start, 12) <= 3


# Each of these passes only a deal that some playout has cleared, so every hole can be cleared.
TESTS = (is_usually_cleared, is_cleared_half_the_time, takes_thought)


def _count(start: Position, playouts: int) -> int:
    return sum(_clears(start, number) for number in range(playouts))


def _clears(start: Position, number: int) -> bool:
    """Whether the ordinary player clears the table. Each number gives them other whims."""
    ranks = ranks_of(start)
    heights = tuple(map(len, ranks))
    for top in (start.top, *start.stock):
        whims = iter(shake_256(f"ordinary:{number}:{top}".encode()).digest(BYTES_FOR_A_TURN))
        turn = _longest_run if next(whims) % CARELESS_ONE_IN else _any_cards
        heights = turn(start.rules, ranks, heights, top.rank, whims)
        if not any(heights):
            return True
    return False


def _longest_run(
    rules: Rules, ranks: Ranks, heights: Heights, top: int, whims: Iterator[int]
) -> Heights:
    ends = run_ends(rules, ranks, heights, top)
    fewest_left = min(map(sum, ends))
    longest = sorted(end for end in ends if sum(end) == fewest_left)
    return longest[next(whims) % len(longest)]


def _any_cards(
    rules: Rules, ranks: Ranks, heights: Heights, top: int, whims: Iterator[int]
) -> Heights:
    left = list(heights)
    while fitting := [
        column
        for column, height in enumerate(left)
        if height and ranks[column][height - 1] in ranks_that_fit(rules, top)
    ]:
        column = fitting[next(whims) % len(fitting)]
        left[column] -= 1
        top = ranks[column][left[column]]
    return tuple(left)
