"""Holes in a row, and the score they add up to."""

from functools import lru_cache
from typing import NamedTuple

from app.core.engine.chosen import OPENING_HOLES, TOUR_HOLES
from app.core.engine.code import RoundCode
from app.core.engine.deal import Deal, shuffled, with_columns_reordered, with_suits
from app.core.engine.first_round import RISING_HOLES
from app.core.engine.hole import Hole
from app.core.engine.kinds import Deals
from app.core.engine.position import Position
from app.core.engine.refusals import IllegalMove, Refusal
from app.core.engine.shapes import FULL, Shape, shape_in_week

HOLES = 9  # in the longest round
FIRST_SHUFFLES = (0,) * HOLES


@lru_cache(maxsize=4096)
def tee(code: RoundCode, number: int, shuffle: int = 0) -> Position:
    """The position that a hole starts from. Gentle and winnable deals pass over some shuffles."""
    if code.kind.is_lone_hole:
        return tee(code.whole, code.number_in_whole(number), shuffle)
    seed = f"golf:{code}:{number}:{shuffle}"
    deals = code.kind.deals_by_hole[number - 1]
    if deals in (Deals.RISING, Deals.OPENING):
        chosen = RISING_HOLES[number - 1] if deals is Deals.RISING else OPENING_HOLES
        deck = with_columns_reordered(with_suits(chosen[code.seed % len(chosen)], seed), seed)
    elif code.is_on_tour:
        deck = with_suits(TOUR_HOLES[(code.seed - 1) * code.holes + number - 1], seed)
    else:
        deck = shuffled(seed)
    return Position.dealt(Deal.of(deck, shape_of(code, number)), code.rules)


def shape_of(code: RoundCode, number: int) -> Shape:
    return shape_in_week(code.whole.seed, code.number_in_whole(number)) if code.monday else FULL


class Course(NamedTuple):
    """A round's deals: its code, and which shuffle each hole uses."""

    code: RoundCode
    shuffles: tuple[int, ...] = FIRST_SHUFFLES

    def tee(self, number: int) -> Position:
        return tee(self.code, number, self.shuffles[number - 1])

    def lone_hole(self, number: int) -> "Course":
        return Course(self.code.lone_hole(number), (self.shuffles[number - 1],))


class ClosedHole(NamedTuple):
    """A hole that Next hole has put on the scorecard for good."""

    moves: str
    score: int


class Round(NamedTuple):
    course: Course
    closed: tuple[ClosedHole, ...]
    hole: Hole  # the hole in play; in a finished round, the last

    @classmethod
    def begin(cls, course: Course) -> "Round":
        return cls(course, (), Hole.replay(course.tee(1)))

    @property
    def holes(self) -> int:
        return self.course.code.holes

    @property
    def number(self) -> int:
        return min(len(self.closed) + 1, self.holes)

    @property
    def shape(self) -> Shape:
        return shape_of(self.course.code, self.number)

    @property
    def is_finished(self) -> bool:
        return len(self.closed) == self.holes

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores of the holes that are over, the one in play included as soon as it is."""
        scores = tuple(hole.score for hole in self.closed)
        if self.hole.position.is_over and not self.is_finished:
            return (*scores, self.hole.position.score)
        return scores

    @property
    def total(self) -> int:
        return sum(self.scores)

    def with_hole(self, hole: Hole) -> "Round":
        self._refuse_if_finished()
        return Round(self.course, self.closed, hole)

    def next_hole(self) -> "Round":
        self._refuse_if_finished()
        if not self.hole.position.is_over:
            raise IllegalMove(Refusal.HOLE_NOT_OVER)
        closed = (*self.closed, ClosedHole(self.hole.moves, self.hole.position.score))
        if len(closed) == self.holes:
            return Round(self.course, closed, self.hole)
        return Round(self.course, closed, Hole.replay(self.course.tee(len(closed) + 1)))

    def _refuse_if_finished(self) -> None:
        if self.is_finished:
            raise IllegalMove(Refusal.ROUND_FINISHED)
