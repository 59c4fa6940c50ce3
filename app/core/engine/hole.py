"""One deal and the log of moves made on it. Undo and redo step through that log."""

from typing import NamedTuple

from app.core.engine.position import DRAW, Position
from app.core.engine.refusals import IllegalMove, Refusal

RUN_STEPS = (5, 8, 12)  # the longest run of a hole reaches these in about 95%, 45% and 5% of them
RESTARTS_KEPT = 10  # more than anyone needs, but a bound on what is stored


class Hole(NamedTuple):
    start: Position
    position: Position  # always `start.after(moves)`
    moves: str = ""
    undone: str = ""  # what Redo would replay, next move first
    wiped: tuple[str, ...] = ()  # the lines of play that Restart has taken off, for Undo

    @classmethod
    def replay(
        cls, start: Position, moves: str = "", undone: str = "", wiped: tuple[str, ...] = ()
    ) -> "Hole":
        return cls(start, start.after(moves), moves, undone, wiped)

    @property
    def run(self) -> int:
        """Cards played since the last draw."""
        return len(self.moves.rpartition(DRAW)[2])

    @property
    def can_undo(self) -> bool:
        return bool(self.moves or self.wiped)

    def check(self) -> "Hole":
        """Raise unless Redo and Undo can do what this hole, which was read from outside, says."""
        if self.undone:
            self.position.after(self.undone)
        if self.wiped:
            self.start.after(self.wiped[-1])
        return self

    def move(self, move: str) -> "Hole":
        # Making the undone move by hand is a redo, so the rest of the line stays available.
        undone = self.undone[1:] if self.undone.startswith(move) else ""
        return Hole(self.start, self.position.after(move), self.moves + move, undone, self.wiped)

    def undo(self) -> "Hole":
        if self.moves:
            return self.back_to(len(self.moves) - 1)
        if not self.wiped:
            raise IllegalMove(Refusal.NOTHING_TO_UNDO)
        line = self.wiped[-1]
        undone = self.undone.removeprefix(line) if self.undone.startswith(line) else ""
        return Hole.replay(self.start, line, undone, self.wiped[:-1])

    def redo(self) -> "Hole":
        if not self.undone:
            raise IllegalMove(Refusal.NOTHING_TO_REDO)
        return self.move(self.undone[0])

    def back_to(self, step: int) -> "Hole":
        """Undo all but the first so many moves."""
        undone = self.moves[step:] + self.undone
        return Hole.replay(self.start, self.moves[:step], undone, self.wiped)

    def redo_all(self) -> "Hole":
        return Hole.replay(self.start, self.moves + self.undone, "", self.wiped)

    def restart(self) -> "Hole":
        """Undo everything."""
        if not self.moves:
            raise IllegalMove(Refusal.NO_MOVES_YET)
        wiped = (*self.wiped, self.moves)[-RESTARTS_KEPT:]
        return self.back_to(0)._replace(wiped=wiped)


def longest_run(moves: str) -> int:
    return max(map(len, moves.split(DRAW)))
