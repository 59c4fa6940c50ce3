"""A position as a player sees it. The caddie is given nothing else, so it cannot peek."""

from typing import NamedTuple

from app.core.engine.cards import KING
from app.core.engine.position import PLAYS, Position
from app.core.engine.rules import Rules, ranks_that_fit

# How many cards of each rank, Ace first. Every other card is face up, so a player can count them.
Stock = tuple[int, ...]


class Sight(NamedTuple):
    rules: Rules
    columns: tuple[tuple[int, ...], ...]  # ranks, the exposed card last
    top: int
    stock: Stock

    @classmethod
    def of(cls, position: Position) -> "Sight":
        columns = tuple(tuple(card.rank for card in column) for column in position.columns)
        ranks = [card.rank for card in position.stock]
        stock = tuple(ranks.count(rank) for rank in range(1, KING + 1))
        return cls(position.rules, columns, position.top.rank, stock)

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.columns))

    @property
    def plays(self) -> str:
        fitting = ranks_that_fit(self.rules, self.top)
        exposed = zip(PLAYS, self.columns, strict=True)
        return "".join(move for move, column in exposed if column and column[-1] in fitting)

    def after(self, run: str) -> "Sight":
        """There is no such thing for a draw, since nobody can see what it brings."""
        columns, top = list(self.columns), self.top
        for index in map(PLAYS.index, run):
            columns[index], top = columns[index][:-1], columns[index][-1]
        return Sight(self.rules, tuple(columns), top, self.stock)

    def runs(self) -> list[str]:
        """One run to each tableau that can be reached, shortest first. The first is no run."""
        found, seen, waiting = {self.heights: ""}, {self}, [(self, "")]
        for sight, run in waiting:
            for play in sight.plays:
                if (after := sight.after(play)) not in seen:
                    seen.add(after)
                    waiting.append((after, run + play))
                    found.setdefault(after.heights, run + play)
        return list(found.values())
