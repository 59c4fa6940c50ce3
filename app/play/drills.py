"""A drill: the table just after a draw, and what each way of playing that turn costs."""

from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

from app.caddie.notes import MISTAKE, Turn
from app.caddie.sight import Sight
from app.engine.cards import Card
from app.engine.code import RoundCode
from app.engine.deal import COLUMNS
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import Position
from app.engine.round import Course, Round
from app.engine.rules import Rules

IN_A_SET = 5
COSTLY = 1  # cards: a mistake that is worth a drill
UNCLEAR = (0.35, 0.65)  # a run that costs this much might be a mistake, or not
MAX_RUNS = 40


class Drill(NamedTuple):
    position: Position
    costs: dict[str, float]  # of each run

    @property
    def turn(self) -> Turn:
        return Turn(Sight.of(self.position), self.costs)

    @property
    def name(self) -> str:
        return name_of(self.text)

    @property
    def is_clear(self) -> bool:
        low, high = UNCLEAR
        is_close = any(low < cost < high for cost in self.costs.values())
        return bool(self.position.stock) and len(self.costs) <= MAX_RUNS and not is_close

    def game(self, hole: Hole) -> Game:
        """So that the usual presses work. The turn ends before a score or a course is needed."""
        course = Course(RoundCode(self.position.rules, 0))
        return Game(Round(course, (), hole), bests=(0,), pars=(0,))

    def is_good(self, run: str) -> bool:
        return self.turn.cost(run) < MISTAKE

    def is_worth_setting(self, wrong_run: str) -> bool:
        """Whether that run is a costly mistake, and there is a reason to give."""
        mistake = self.turn.mistake(wrong_run) if self.is_clear else None
        return bool(mistake and mistake.cost >= COSTLY and mistake.why)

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


@cache
def generated() -> dict[str, str]:
    """By name, the text of each drill that `python -m scripts.drills` made."""
    lines = files("app.play").joinpath("drills.txt").read_text().splitlines()
    return {name_of(line): line for line in lines}


def name_of(text: str) -> str:
    """The same for the same cards, whoever they are set to."""
    return sha256(text.partition(" ")[0].encode()).hexdigest()[:12]
