"""A drill: the table just after a draw, and what each way of playing that turn costs."""

from hashlib import sha256
from typing import NamedTuple

from app.core.caddie.notes import Turn
from app.core.caddie.reasons import Why, reason
from app.core.caddie.sight import Sight
from app.core.engine.cards import Card
from app.core.engine.deal import COLUMNS
from app.core.engine.position import Position
from app.core.engine.rules import Rules

COSTLY = 1  # cards: a mistake that is worth a drill
NEAR_TIE = 0.65  # a run that costs less might be no mistake, and is a right answer


class Drill(NamedTuple):
    position: Position
    costs: dict[str, float]  # of each run

    @property
    def turn(self) -> Turn:
        return Turn(Sight.of(self.position), self.costs)

    @property
    def name(self) -> str:
        return name_of(self.text)

    def is_good(self, run: str) -> bool:
        return self.turn.cost(run) < NEAR_TIE

    @property
    def wrong_runs(self) -> list[str]:
        return [run for run, cost in self.costs.items() if cost >= NEAR_TIE]

    @property
    def trap(self) -> str:
        """The longest wrong run, and if possible one that goes on for as long as a card fits."""
        whole = [run for run in self.wrong_runs if not self.position.after(run).plays]
        return (whole or self.wrong_runs)[-1]

    @property
    def has_a_lesson(self) -> bool:
        return bool(self.wrong_runs) and self.explains(self.trap)

    def explains(self, run: str, better: str | None = None) -> bool:
        """Whether a count shows why this run is worse than another, or else than the best."""
        better = self.turn.best() if better is None else better
        return reason(self.turn.sight, better, run).why is not Why.ODDS

    @property
    def text(self) -> str:
        """The rules, the columns, the top card and the stock; then each run and its cost."""
        position = self.position
        piles = (*position.columns, (position.top,), position.stock)
        cards = "/".join("".join(map(str, pile)) for pile in piles)
        costs = " ".join(f"{run}={round(cost, 2):g}" for run, cost in self.costs.items())
        return f"{position.rules}/{cards} {costs}"

    @classmethod
    def parse(cls, text: str) -> "Drill":
        """Raises ValueError for anything that `text` would not have given."""
        cards, *runs = text.split()
        rules, *piles = cards.split("/")
        *columns, top, stock = (
            tuple(Card.parse(pile[at : at + 2]) for at in range(0, len(pile), 2)) for pile in piles
        )
        position = Position(Rules(rules), tuple(columns), top, stock)
        costs = {run: float(cost) for run, cost in (each.split("=") for each in runs)}
        if len(columns) != COLUMNS or len(top) != 1 or list(costs) != Sight.of(position).runs():
            raise ValueError("the runs do not match the cards")
        return cls(position, costs)


def name_of(text: str) -> str:
    """A drill's name depends on its cards alone, so it is the same for every player."""
    return sha256(text.partition(" ")[0].encode()).hexdigest()[:12]
