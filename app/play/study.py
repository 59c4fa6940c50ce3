"""What the caddie finds in a hole, and what that adds up to over a round and over many."""

from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from app.caddie.notes import Mistake
from app.caddie.reasons import Why
from app.engine.round import HOLES

LESSONS = 3  # the costliest mistakes of a round
HANDICAP_HOLES = 72
TREND_HOLES = 18  # the latest, which are compared with the rest

T = TypeVar("T")


class Analysis(NamedTuple):
    lost: float  # cards, to every choice however small
    mistakes: tuple[Mistake, ...]

    @property
    def has_advice(self) -> bool:
        return all(mistake.better is not None for mistake in self.mistakes)


class Study(NamedTuple):
    analysis: Analysis
    drills: tuple[tuple[str, float], ...]  # each as text, with what the mistake cost


def to_analyse(holes: Sequence[Analysis], length: int) -> list[int]:
    """The numbers of a round's holes that have no analysis yet, or one without advice."""
    return [n for n in range(1, length + 1) if n > len(holes) or not holes[n - 1].has_advice]


def lessons(holes: Sequence[Analysis]) -> list[tuple[int, Mistake]]:
    """Each with its hole's number."""
    found = [(n, mistake) for n, hole in enumerate(holes, start=1) for mistake in hole.mistakes]
    return sorted(found, key=lambda lesson: -lesson[1].cost)[:LESSONS]


class Habit(Enum):
    SHORT_RUNS = auto()
    NO_THOUGHT_FOR_THE_DRAW = auto()
    STUCK_CARDS = auto()


HABITS = {
    Why.CLEARS: Habit.SHORT_RUNS,
    Why.LONGER: Habit.SHORT_RUNS,
    Why.READY: Habit.NO_THOUGHT_FOR_THE_DRAW,
    Why.STARTS: Habit.NO_THOUGHT_FOR_THE_DRAW,
    Why.STRANDS: Habit.STUCK_CARDS,
    Why.SHEDS: Habit.STUCK_CARDS,
    Why.KEEPS: Habit.STUCK_CARDS,
}


def costliest_habit(holes: Sequence[Analysis]) -> Habit | None:
    costs = defaultdict[Habit, float](float)
    for hole in holes:
        for mistake in hole.mistakes:
            if mistake.why:
                costs[HABITS[mistake.why]] += mistake.cost
    return max(costs, key=costs.__getitem__, default=None)


class Handicap(NamedTuple):
    lost: float  # over nine holes, whatever the lengths of the rounds
    holes: int  # that it is taken from
    trend: tuple[float, float] | None  # the same figure before the latest holes, and over them
    waiting: tuple[int, ...]  # the places, in the list given, of the rounds not yet analysed

    @classmethod
    def of(cls, rounds: Sequence[tuple[int, float | None]]) -> "Handicap":
        """From each round's length and what it lost, if that is known, the latest first."""
        recent = _first(rounds, HANDICAP_HOLES)
        known = [(length, lost) for length, lost in recent if lost is not None]
        latest = _first(known, TREND_HOLES)
        earlier = known[len(latest) :]
        return cls(
            lost=_over_nine(known),
            holes=sum(length for length, _ in known),
            trend=(_over_nine(earlier), _over_nine(latest)) if earlier else None,
            waiting=tuple(place for place, (_, lost) in enumerate(recent) if lost is None),
        )


def _first(rounds: Sequence[tuple[int, T]], holes: int) -> list[tuple[int, T]]:
    """As many rounds as it takes to make so many holes."""
    taken = []
    for round in rounds:
        if holes > 0:
            taken.append(round)
            holes -= round[0]
    return taken


def _over_nine(rounds: Sequence[tuple[int, float]]) -> float:
    return HOLES * sum(lost for _, lost in rounds) / (sum(length for length, _ in rounds) or 1)
