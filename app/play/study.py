"""Looking back on a hole: the caddie's view of it, and hindsight's."""

from collections.abc import Sequence
from typing import NamedTuple

from app.caddie.notes import Mistake, notes
from app.caddie.sight import Sight
from app.engine.position import Position
from app.engine.round import HOLES
from app.solver.advice import Setback, hindsight

MOMENTS = 3  # the costliest of a round
HANDICAP_HOLES = 72


class Study(NamedTuple):
    lost: float  # strokes, to choices
    mistakes: tuple[Mistake, ...]
    luck: tuple[Setback, ...]  # sound moves that the order of the stock punished
    reachable: tuple[int, ...]  # with the stock known, after 0, 1, 2... moves


class Analysis(NamedTuple):
    """What is kept of a hole's study."""

    lost: float
    moments: tuple[tuple[int, float], ...]  # the step and the cost of its worst mistakes

    @classmethod
    def of(cls, study: Study) -> "Analysis":
        worst = sorted(study.mistakes, key=lambda mistake: -mistake.cost)[:MOMENTS]
        return cls(round(study.lost, 2), tuple((each.step, round(each.cost, 2)) for each in worst))


def study(start: Position, moves: str) -> Study:
    seen = tuple((Sight.of(start.after(moves[:step])), move) for step, move in enumerate(moves))
    lost, mistakes = notes(seen)
    known, mistaken = hindsight(start, moves), {mistake.step for mistake in mistakes}
    luck = tuple(setback for setback in known.setbacks if setback.step not in mistaken)
    return Study(lost, mistakes, luck, known.reachable)


def costliest(holes: Sequence[Analysis]) -> list[tuple[int, int, float]]:
    """The hole's number, the step and the cost of a round's worst moments."""
    moments = [(n, *moment) for n, hole in enumerate(holes, start=1) for moment in hole.moments]
    return sorted(moments, key=lambda moment: -moment[2])[:MOMENTS]


class Handicap(NamedTuple):
    lost: float  # over nine holes, whatever the lengths of the rounds
    holes: int  # that it is taken from

    @classmethod
    def of(cls, rounds: Sequence[tuple[int, float]]) -> "Handicap | None":
        """From each round's length and what it lost, the latest first."""
        holes, lost = 0, 0.0
        for length, loss in rounds:
            if holes < HANDICAP_HOLES:
                holes, lost = holes + length, lost + loss
        return cls(lost / holes * HOLES, holes) if holes else None
