"""The tableaus that can follow from a sight, in layers by their cards left, with their plays.

A tableau is told by its seven column heights. What is known of a layer's tableaus is held in a
grid with a column for each, and a row for each rank. Row 0 is no rank. In a layer of 28 tableaus,
playing a 5 from its tableau 3 thus has the index 5 * 28 + 3.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.core.caddie.sight import Sight

Indexes = NDArray[np.intp]


class Layer(NamedTuple):
    """Its plays are indexes into flattened grids, in the row of the card that is played."""

    tableaus: slice  # of their numbers
    before: Indexes  # in this layer's grid
    after: Indexes  # in that of the layer below


class Layers:
    """Tableaus are numbered by how many cards they have, so number 0 is the cleared table."""

    def __init__(self, sight: Sight) -> None:
        shape = [height + 1 for height in sight.heights]
        left = np.indices(shape, np.int8).sum(axis=0, dtype=np.int8)
        in_order = np.argsort(left, axis=None, kind="stable")
        self.left = left.take(in_order).astype(np.float32)  # by a tableau's number
        self.numbers = np.empty(shape, np.int32)  # by its heights
        self.numbers.put(in_order, np.arange(left.size))
        sizes = np.bincount(left.reshape(-1)).astype(np.int32)
        starts = np.cumsum(sizes, dtype=np.int32) - sizes
        plays = _plays(sight, sizes.take(left), self.numbers - starts.take(left))
        self.upwards: list[Layer] = []
        for tableaus in map(slice, starts[1:], starts[1:] + sizes[1:]):
            before, after = plays.take(in_order[tableaus], axis=2)
            is_play = before > 0
            indexes = (each[is_play].astype(np.intp) for each in (before, after))
            self.upwards.append(Layer(tableaus, *indexes))


def _plays(sight: Sight, sizes: NDArray[np.int32], offsets: NDArray[np.int32]) -> NDArray[np.int32]:
    """`before` and `after`, by column and tableau. Those of an empty column are 0.

    By a tableau's heights, `sizes` has the size of its layer, and `offsets` its number in that.
    """
    plays = np.zeros((2, len(sight.columns), *sizes.shape), np.int32)
    for column, cards in enumerate(sight.columns):
        before, after, size, offset = (
            np.moveaxis(each, column, 0) for each in (*plays[:, column], sizes, offsets)
        )
        for height, rank in enumerate(cards, start=1):
            before[height] = rank * size[height] + offset[height]
            after[height] = rank * size[height - 1] + offset[height - 1]
    return plays.reshape(2, len(sight.columns), -1)
