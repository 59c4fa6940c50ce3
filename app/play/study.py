"""Looking back on a hole: the caddie's view of it, and hindsight's."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from app.caddie.notes import Mistake, notes
from app.caddie.sight import Sight
from app.engine.position import Position
from app.solver.advice import Setback, hindsight

MOMENTS = 3  # the costliest of a round
HANDICAP_ROUNDS = 8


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


def handicap(losses: Sequence[float]) -> float:
    """From the strokes lost in each analysed round, the latest first."""
    return fmean(losses[:HANDICAP_ROUNDS])
