"""Rounds to test with, and ways of playing a hole to its end."""

from datetime import date

from app.core.engine.cards import Card
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, Kind
from app.core.engine.position import Position
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.sweep import solve

# Its first hole has JS on top. QD, exposed in column 3, fits; 9D, in column 1, does not.
CODE = RoundCode(Kind(), 8)
OTHER_CODE = RoundCode(Kind(Rules.WRAP), 9)
START = tee(CODE, 1)


def daily(day, kind=DAILY):
    """The round of that day in March 2026."""
    return RoundCode.of_day(date(2026, 3, day), kind)


def drawn(columns, top, stock="", rules=Rules.STANDARD):
    """A position from text: columns are separated by bars, each with its exposed card last."""

    def cards(text):
        return tuple(map(Card.parse, text.split()))

    given = [cards(column) for column in columns.split("|")]
    return Position(rules, (*given, *[()] * (7 - len(given))), cards(top), cards(stock))


def best(position):
    return solve(position).moves


def greedy(position):
    """Always the leftmost card that fits."""
    return _line(position, lambda moves: moves[0])


def lazy(position):
    """The whole stock first."""
    return _line(position, lambda moves: moves[-1])


def at_random(position, random):
    return _line(position, random.choice)


def _line(position, choose):
    line = ""
    while not position.is_over:
        line += choose(position.legal_moves)
        position = position.after(line[-1])
    return line
