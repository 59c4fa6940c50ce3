"""The expected final score of drawing from each tableau. docs/caddie.md explains the method.

A tableau is told by its seven column heights. Every one that can follow from a sight is worked on
at once, as an array.
"""

from functools import cache
from itertools import product
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.core.caddie.sight import Sight, Stock
from app.core.engine.cards import ACE, KING
from app.core.engine.deal import COLUMN_HEIGHT, STOCK_SIZE
from app.core.engine.rules import Rules, ranks_that_fit

BASE = COLUMN_HEIGHT + 1

Scores = NDArray[np.float32]
Places = NDArray[np.intp]

# The exact answer is worked out where its tableaus, times the parts of the stock that may be left,
# come to no more than this. Each part also costs as much as some tableaus would.
EXACT_WORK, WORK_OF_A_PART = 300_000, 4000
# Treating the draws as independent makes differences this much too large.
EXAGGERATION = 1.15
# An outlook is used after a draw only for a few more, and while a new one would not be cheap.
STALE_DRAWS, CHEAP_TABLEAUS = 3, 25_000


class _Layer(NamedTuple):
    """Every play from the tableaus with so many cards, as places in a [top, tableau] table."""

    before: tuple[Places, Places]  # a card fits on two ranks at most
    after: Places


class Outlook:
    def __init__(self, sight: Sight) -> None:
        self.stock = sight.stock
        self._shape = [height + 1 for height in sight.heights]
        heights = np.indices(self._shape, np.int8).reshape(len(self._shape), -1)
        left = heights.sum(axis=0, dtype=np.int8)
        # Tableaus are numbered by how many cards they have, so that each layer lies together.
        in_order = np.argsort(left, kind="stable")
        self._numbers = np.empty_like(in_order)
        self._numbers[in_order] = np.arange(len(in_order))
        self._left = left[in_order].astype(np.float32)
        layers = np.split(in_order, np.cumsum(np.bincount(left))[:-1])
        self._layers = [self._plays(sight, layer, heights[:, layer]) for layer in layers[1:]]
        work = prod(count + 1 for count in sight.stock) * (len(left) + WORK_OF_A_PART)
        is_small = work <= EXACT_WORK or not any(sight.stock)
        self._scores = self._exact(sight.stock) if is_small else self._close(sight.stock)

    def on_drawing(self, sight: Sight) -> float:
        """Only its differences are to be trusted. With an empty stock, it is the cards left."""
        tableau = self._numbers[np.ravel_multi_index(sight.heights, self._shape)]
        return float(self._scores[sum(sight.stock)][tableau])

    def still_serves(self, sight: Sight) -> bool:
        """Early in a hole a draw changes the odds little, and a new outlook costs the most."""
        tableaus = prod(height + 1 for height in sight.heights)
        if sight.stock == self.stock:
            return True
        is_large = tableaus > max(CHEAP_TABLEAUS, len(self._numbers) / 3)
        return is_large and sum(sight.stock) >= max(STOCK_SIZE / 2, sum(self.stock) - STALE_DRAWS)

    def _exact(self, stock: Stock) -> dict[int, Scores]:
        """Average over every order that the stock can be in, from its smallest parts upwards."""
        once_drawn: dict[Stock, Scores] = {}
        for part in product(*(range(count + 1) for count in stock)):
            scores = np.zeros_like(self._left) if any(part) else self._left.copy()
            for rank, count in enumerate(part, start=ACE):
                if count:
                    scores += count / sum(part) * once_drawn[_without(part, rank)][rank]
            once_drawn[part] = self._with_best_run(scores, sum(part))
        scores[0] = -sum(stock)  # a cleared table does not draw
        return {sum(stock): scores}

    def _close(self, stock: Stock) -> dict[int, Scores]:
        """Give every draw to come the odds that the next one has. By the number of draws left."""
        odds = np.array((0, *stock), np.float32) / sum(stock)
        scores = [self._left]
        for spare in range(sum(stock)):
            # `@` would start threads, which take more of the processor than they save.
            scores.append(np.einsum("r,rt->t", odds, self._with_best_run(scores[-1], spare)))
            scores[-1][0] = -spare - 1  # a cleared table does not draw
        return {spare: each / np.float32(EXAGGERATION) for spare, each in enumerate(scores)}

    def _with_best_run(self, on_drawing: Scores, spare: int) -> Scores:
        """By top card and tableau: the better of drawing and playing on. Row 0 is no rank."""
        table = np.tile(on_drawing, (KING + 1, 1))
        table[:, 0] = -spare
        places = table.reshape(-1)
        for layer in self._layers:  # upwards, so that what follows a play is known already
            after = places.take(layer.after)
            for before in layer.before:
                np.minimum.at(places, before, after)
        return table

    def _plays(self, sight: Sight, tableaus: Places, heights: NDArray[np.int8]) -> _Layer:
        ranks = np.array([(0, *cards, *[0] * COLUMN_HEIGHT)[:BASE] for cards in sight.columns])
        strides = np.array([prod(self._shape[index + 1 :]) for index in range(len(self._shape))])
        column, which = np.nonzero(heights)
        rank, tableau = ranks.take(column * BASE + heights[heights > 0]), tableaus.take(which)
        lower, upper = (
            _tops(sight.rules).take(rank, 1) * len(self._numbers) + self._numbers[tableau]
        )
        after = rank * len(self._numbers) + self._numbers[tableau - strides[column]]
        return _Layer((lower, upper), after)


@cache
def _tops(rules: Rules) -> Places:
    """For each rank, the two ranks that it fits on, with 0 for one that there is not."""
    ranks = range(ACE, KING + 1)
    tops = [[top for top in ranks if rank in ranks_that_fit(rules, top)] for rank in (0, *ranks)]
    return np.array([[*fitting, 0, 0][:2] for fitting in tops]).T


def _without(stock: Stock, rank: int) -> Stock:
    return tuple(count - (each == rank) for each, count in enumerate(stock, start=ACE))
