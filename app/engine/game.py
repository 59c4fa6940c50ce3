"""One player's attempt at a round: the round itself, and the help they took along the way."""

from typing import NamedTuple

from app.engine.code import RoundCode
from app.engine.hole import Hole
from app.engine.round import Round


class Hint(NamedTuple):
    move: str
    score: int  # the best that can still be reached


class Game(NamedTuple):
    round: Round
    attempt: int = 1  # only the first counts; the rest are practice
    version: int = 0  # rises with every change, so that a repeated request can be told from a new
    bests: tuple[int, ...] = ()  # the best possible score of each hole that has been over
    hint: Hint | None = None  # for the present position
    hints: int = 0
    undos: int = 0

    @property
    def code(self) -> RoundCode:
        return self.round.course.code

    @property
    def hole(self) -> Hole:
        return self.round.hole

    @property
    def is_practice(self) -> bool:
        return self.attempt > 1

    @property
    def awaits_best(self) -> bool:
        return len(self.bests) < self.round.number and self.hole.position.is_over

    def move(self, move: str) -> "Game":
        return self._with_hole(self.hole.move(move))

    def undo(self) -> "Game":
        return self._with_hole(self.hole.undo())._replace(undos=self.undos + 1)

    def redo(self) -> "Game":
        return self._with_hole(self.hole.redo())

    def restart(self) -> "Game":
        return self._with_hole(self.hole.restart())._replace(undos=self.undos + 1)

    def next_hole(self) -> "Game":
        return self._with_round(self.round.next_hole())

    def with_hint(self, hint: Hint) -> "Game":
        return self._replace(hint=hint, hints=self.hints + 1, version=self.version + 1)

    def with_best(self, best: int) -> "Game":
        return self._replace(bests=(*self.bests, best))

    def _with_hole(self, hole: Hole) -> "Game":
        return self._with_round(self.round.with_hole(hole))

    def _with_round(self, round: Round) -> "Game":
        return self._replace(round=round, hint=None, version=self.version + 1)
