"""The caddie's notes on a line of play: which moves were mistakes, and why."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from app.caddie.costs import Choice, choices
from app.caddie.outlook import Outlook
from app.caddie.sight import Sight
from app.engine.cards import ACE, KING, QUEEN
from app.engine.position import DRAW, PLAYS
from app.engine.rules import Rules

MISTAKE = 0.5  # strokes. Less than this is within the caddie's own error.


class Why(Enum):
    LONGER_RUN = auto()
    KEEPS_A_QUEEN = auto()  # for a King
    KEEPS_A_TWO = auto()  # for an Ace
    UNCOVERS = auto()  # a card deep in a taller column


class Mistake(NamedTuple):
    step: int  # how many moves came before it
    cost: float
    better: str  # a run, or a draw
    why: Why | None


class Notes(NamedTuple):
    lost: float  # to every choice, however small
    mistakes: tuple[Mistake, ...]


def notes(line: tuple[tuple[Sight, str], ...]) -> Notes:
    """`line` is what the player saw before each move, and the move."""
    lost, mistakes = 0.0, []
    for step, sight, made, best in _decisions(line):
        lost += made.cost
        if made.cost >= MISTAKE:
            mistakes.append(Mistake(step, made.cost, best.run or DRAW, _why(sight, made, best)))
    return Notes(lost, tuple(mistakes))


def _decisions(line: tuple[tuple[Sight, str], ...]) -> Iterator[tuple[int, Sight, Choice, Choice]]:
    outlook = None
    for step, (sight, move) in enumerate(line):
        if len(sight.plays) + any(sight.stock) > 1:
            if not (outlook and outlook.still_serves(sight)):
                outlook = None  # so that its memory is free for the next
                outlook = Outlook(sight)
            found = choices(sight, outlook)
            yield step, sight, next(each for each in found if each.move == move), found[0]


def _why(sight: Sight, made: Choice, best: Choice) -> Why | None:
    if len(best.run) > len(made.run):
        return Why.LONGER_RUN
    spent, kept = _ranks_after(sight, made.run), _ranks_after(sight, best.run)
    for bridge, dead_end, why in ((QUEEN, KING, Why.KEEPS_A_QUEEN), (2, ACE, Why.KEEPS_A_TWO)):
        is_kept = kept.count(bridge) > spent.count(bridge)
        if is_kept and dead_end in spent and dead_end in kept and sight.rules is not Rules.WRAP:
            return why
    if best.run and made.run and _height(sight, best.move) > _height(sight, made.move):
        return Why.UNCOVERS
    return None


def _ranks_after(sight: Sight, run: str) -> list[int]:
    for play in run:
        sight = sight.after(play)
    return [rank for column in sight.columns for rank in column]


def _height(sight: Sight, play: str) -> int:
    return sight.heights[PLAYS.index(play)]
