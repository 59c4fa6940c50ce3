"""The expected final score of drawing from each tableau. docs/caddie.md explains the method.

Every tableau that can follow from a sight is worked on at once, as an array.
"""

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from app.core.caddie.layers import Layers
from app.core.caddie.sight import Sight, Stock
from app.core.engine.cards import ACE, KING
from app.core.engine.deal import STOCK_SIZE
from app.core.engine.rules import Rules

Scores = NDArray[np.float32]
ROWS, RANKS = KING + 2, slice(ACE, KING + 1)  # a grid has a row of padding beside the ranks

# The exact answer is worked out where its tableaus, times the parts of the stock that may be left,
# come to no more than this. Each part also costs as much as some tableaus would.
EXACT_WORK, WORK_OF_A_PART = 300_000, 4000
# Treating the draws as independent makes differences this much too large.
EXAGGERATION = 1.15
# An outlook is used after a draw only for a few more, and while a new one would not be cheap.
STALE_DRAWS, CHEAP_TABLEAUS = 3, 25_000


class Outlook:
    def __init__(self, sight: Sight) -> None:
        self.stock, self._rules, self._layers = sight.stock, sight.rules, Layers(sight)
        self._left = self._layers.left
        work = prod(count + 1 for count in sight.stock) * (len(self._left) + WORK_OF_A_PART)
        is_small = work <= EXACT_WORK or not any(sight.stock)
        self._scale = np.float32(1 if is_small else EXAGGERATION)
        self._scores = self._exact(sight.stock) if is_small else self._approximate(sight.stock)

    def on_drawing(self, sight: Sight) -> float:
        """Only its differences are to be trusted. With an empty stock, it is the cards left."""
        tableau = self._layers.numbers[sight.heights]
        return float(self._scores[sum(sight.stock)][tableau] / self._scale)

    def still_serves(self, sight: Sight) -> bool:
        """Early in a hole a draw changes the odds little, and a new outlook costs the most."""
        tableaus = prod(height + 1 for height in sight.heights)
        if sight.stock == self.stock:
            return True
        is_large = tableaus > max(CHEAP_TABLEAUS, len(self._left) / 3)
        return is_large and sum(sight.stock) >= max(STOCK_SIZE / 2, sum(self.stock) - STALE_DRAWS)

    def _exact(self, stock: Stock) -> dict[int, Scores]:
        """Average over every order that the stock can be in, from its smallest parts upwards."""
        once_drawn: dict[Stock, Scores] = {}
        for part in product(*(range(count + 1) for count in stock)):
            scores = np.zeros_like(self._left) if any(part) else self._left.copy()
            for rank, count in enumerate(part, start=ACE):
                if count:
                    scores += count / sum(part) * once_drawn[_without(part, rank)][rank]
            once_drawn[part] = np.hstack([grid for _, grid in self._grids(scores, sum(part))])
        scores[0] = -sum(stock)  # a cleared table does not draw
        return {sum(stock): scores}

    def _approximate(self, stock: Stock) -> dict[int, Scores]:
        """Give every draw to come the odds that the next one has. By the number of draws left."""
        odds, scores = np.array(stock, np.float32) / sum(stock), [self._left]
        for spare in range(sum(stock)):
            scores.append(np.empty_like(self._left))
            for tableaus, grid in self._grids(scores[-2], spare):
                # `@` would start threads, which take more of the processor than they save.
                np.einsum("r,rt->t", odds, grid[RANKS], out=scores[-1][tableaus])
            scores[-1][0] = -spare - 1  # a cleared table does not draw
        return dict(enumerate(scores))

    def _grids(self, on_drawing: Scores, spare: int) -> Iterator[tuple[slice, Scores]]:
        """For each layer, by top card and tableau: the better of drawing and playing on."""
        by_top = np.full((ROWS, 1), -spare, np.float32)
        yield slice(0, 1), by_top
        for tableaus, before, after in self._layers.upwards:  # a play leads to the layer below
            by_card = np.empty((ROWS, tableaus.stop - tableaus.start), np.float32)
            by_card[:] = on_drawing[tableaus]
            np.minimum.at(by_card.reshape(-1), before, by_top.take(after))
            by_top = _best_that_fits(self._rules, by_card)
            yield tableaus, by_top


def _best_that_fits(rules: Rules, by_card: Scores) -> Scores:
    """For each top card, the better of the ranks below and above it."""
    by_top = np.empty_like(by_card)
    if rules is Rules.WRAP:
        by_card[ACE - 1], by_card[KING + 1] = by_card[KING], by_card[ACE]
    np.minimum(by_card[:-2], by_card[2:], out=by_top[RANKS])
    if rules is Rules.STRICT:
        by_top[KING] = by_card[KING + 1]
    return by_top


def _without(stock: Stock, rank: int) -> Stock:
    return tuple(count - (each == rank) for each, count in enumerate(stock, start=ACE))
