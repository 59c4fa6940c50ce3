"""Sets of tableaus, each set held as the bits of one large integer.

Columns only ever lose their exposed card, so a tableau is told by how many cards have gone from
each: seven digits from 0 to 5. Read in base 6 they make its number, and bit n of a set says
whether tableau n is in it. Playing a card adds one to a digit, so one mask and one shift play it
in every tableau of a set at once.
"""

from typing import TypeAlias

from gmpy2 import mpz

from app.core.engine.deal import COLUMN_HEIGHT, COLUMNS

Tableaus: TypeAlias = mpz

BASE = COLUMN_HEIGHT + 1
PLACES = tuple(BASE**digit for digit in range(COLUMNS))
NONE = Tableaus(0)
UNTOUCHED = Tableaus(1)  # only tableau 0, from which no card has gone


def _with_digit(place: int, value: int) -> Tableaus:
    tableaus = Tableaus((1 << place) - 1) << place * value
    for higher in PLACES[PLACES.index(place) + 1 :]:
        tableaus = sum((tableaus << higher * digit for digit in range(BASE)), NONE)
    return tableaus


def _by_digit_sum() -> list[Tableaus]:
    sets = [UNTOUCHED]
    for place in PLACES:
        wider = [NONE] * (len(sets) + COLUMN_HEIGHT)
        for total, tableaus in enumerate(sets):
            for digit in range(BASE):
                wider[total + digit] |= tableaus << place * digit
        sets = wider
    return sets


# EXPOSING[place][n]: the tableaus that have lost exactly n cards from that place's column.
EXPOSING = {place: [_with_digit(place, n) for n in range(COLUMN_HEIGHT)] for place in PLACES}

# HAVING_LOST[n]: the tableaus that have lost exactly n cards in all.
HAVING_LOST = _by_digit_sum()


def emptiest(tableaus: Tableaus) -> int:
    """The number of a tableau in the set that has lost the most cards."""
    overlaps = (tableaus & layer for layer in reversed(HAVING_LOST))
    return int(next(filter(None, overlaps)).bit_length()) - 1


def union(some: Tableaus, others: Tableaus) -> Tableaus:
    """`some | others`, without copying 35 KB when one of them is empty."""
    return some | others if some and others else some or others
