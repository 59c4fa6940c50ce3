"""The solver: sweep once through the stock, collecting every tableau that can be reached.

A draw makes the previous top card irrelevant, and reaching a tableau earlier in the stock is never
worse. So a tableau needs trying with each rank only once, at the earliest draw that allows it.
docs/solver.md explains the method and gives its measurements.
"""

from collections import defaultdict
from typing import NamedTuple

from app.core.engine.deal import COLUMN_HEIGHT
from app.core.engine.position import DRAW, PLAYS, Position
from app.core.engine.rules import ranks_that_fit
from app.core.solver.tableaus import (
    BASE,
    EXPOSING,
    NONE,
    PLACES,
    UNTOUCHED,
    Tableaus,
    emptiest,
    union,
)


class Solution(NamedTuple):
    score: int
    moves: str  # a line that reaches the score and ends the hole


class _Column(NamedTuple):
    move: str
    place: int  # its digit's place value in a tableau's number
    ranks: tuple[int, ...]  # exposed card first


def solve(position: Position) -> Solution:
    """The lowest score that can be reached from here, and a line that reaches it."""
    if any(len(column) > COLUMN_HEIGHT for column in position.columns):
        raise ValueError(f"the solver takes columns of up to {COLUMN_HEIGHT} cards")
    sweep = _Sweep(position)
    moves = sweep.line_to(emptiest(sweep.reached[-1]))
    end = position.after(moves)
    if not end.is_cleared:
        moves += DRAW * len(end.stock)
    return Solution(end.score, moves)


class _Sweep:
    def __init__(self, position: Position) -> None:
        self.rules = position.rules
        self.tops = [card.rank for card in (position.top, *position.stock)]
        self.columns = _numbered_columns(position)
        self.cleared = sum(column.place * len(column.ranks) for column in self.columns)
        # By rank: each card's place and the tableaus that expose it; and of all those tableaus,
        # the ones in which the rank has not been tried yet.
        self.cards = defaultdict[int, list[tuple[int, Tableaus]]](list)
        self.untried = defaultdict[int, Tableaus](Tableaus)
        for _, place, ranks in self.columns:
            for rank, exposing in zip(ranks, EXPOSING[place], strict=False):
                self.cards[rank].append((place, exposing))
                self.untried[rank] |= exposing
        self.reached: list[Tableaus] = []  # [n]: all that n draws or fewer can reach
        for draws, top in enumerate(self.tops):
            self.reached.append(self._with_runs(self._before(draws), top))
            if self.reached[-1].bit_test(self.cleared):
                break

    def _before(self, draws: int) -> Tableaus:
        return self.reached[draws - 1] if draws else UNTOUCHED

    def _with_runs(self, tableaus: Tableaus, top: int) -> Tableaus:
        """The tableaus, and all that runs starting on this top card lead to."""
        waiting = dict.fromkeys(ranks_that_fit(self.rules, top), tableaus)
        while waiting and not tableaus.bit_test(self.cleared):
            rank = next(iter(waiting))
            if played := self._play(rank, waiting.pop(rank)):
                tableaus |= played
                for following in ranks_that_fit(self.rules, rank):
                    waiting[following] = union(waiting.get(following, NONE), played)
        return tableaus

    def _play(self, rank: int, tableaus: Tableaus) -> Tableaus:
        """What playing a card of this rank makes of the tableaus not yet tried with it."""
        played = NONE
        if fresh := tableaus & self.untried[rank]:
            self.untried[rank] ^= fresh
            for place, exposing in self.cards[rank]:
                played = union(played, (fresh & exposing) << place)
        return played

    def line_to(self, tableau: int) -> str:
        """Moves that reach a tableau with the fewest draws, worked out from the last run back."""
        runs: list[str] = []
        for draws in reversed(range(len(self.reached))):
            run = ""
            if not self._before(draws).bit_test(tableau):
                tableau, run = self._last_run(tableau, draws)
            runs.append(run)
        return DRAW.join(reversed(runs)).rstrip(DRAW)

    def _last_run(self, end: int, draws: int) -> tuple[int, str]:
        """Where a run began that first reached `end` after this many draws, and its moves."""
        openers = ranks_that_fit(self.rules, self.tops[draws])
        stack: list[tuple[int, int | None, str]] = [(end, None, "")]
        seen = set()
        while True:
            tableau, first_rank, run = stack.pop()
            if first_rank in openers and self._before(draws).bit_test(tableau):
                return tableau, run
            for earlier, rank, move in self._put_back(tableau, first_rank):
                if (earlier, rank) not in seen and self.reached[draws].bit_test(earlier):
                    seen.add((earlier, rank))
                    stack.append((earlier, rank, move + run))

    def _put_back(self, tableau: int, next_rank: int | None) -> list[tuple[int, int, str]]:
        """The tableau, rank and move of each play that could have come just before `next_rank`."""
        plays = [
            (tableau - place, ranks[gone - 1], move)
            for move, place, ranks in self.columns
            if (gone := tableau // place % BASE)
        ]
        if next_rank is None:
            return plays
        return [play for play in plays if next_rank in ranks_that_fit(self.rules, play[1])]


def _numbered_columns(position: Position) -> list[_Column]:
    # The shortest columns take the highest digits, which keeps the integers short.
    tallest_first = sorted(zip(PLAYS, position.columns, strict=True), key=lambda c: -len(c[1]))
    return [
        _Column(move, place, tuple(card.rank for card in reversed(cards)))
        for place, (move, cards) in zip(PLACES, tallest_first, strict=True)
    ]
