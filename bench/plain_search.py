"""The obvious solver: try every move, and remember positions already scored.

It shares nothing with the real solver but the table of what fits, so it serves as the tests'
second opinion and as the benchmark's baseline.
"""

from functools import cache

from app.core.engine.position import Position
from app.core.engine.rules import ranks_that_fit


def best_score(position: Position) -> int:
    columns = [[card.rank for card in column] for column in position.columns]
    stock = [card.rank for card in position.stock]

    @cache
    def search(heights: tuple[int, ...], top: int, drawn: int) -> int:
        if not any(heights):
            return drawn - len(stock)
        best = search(heights, stock[drawn], drawn + 1) if drawn < len(stock) else sum(heights)
        fitting = ranks_that_fit(position.rules, top)
        for index, height in enumerate(heights):
            if height and (rank := columns[index][height - 1]) in fitting:
                lower = (*heights[:index], height - 1, *heights[index + 1 :])
                best = min(best, search(lower, rank, drawn))
        return best

    try:
        return search(tuple(map(len, columns)), position.top.rank, 0)
    finally:
        search.cache_clear()  # `search` refers to itself, so its memory would linger
