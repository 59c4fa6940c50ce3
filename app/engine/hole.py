"""One deal and the log of moves made on it. Undo and redo step through that log."""

from typing import NamedTuple

from app.engine.position import DRAW, Position
from app.engine.refusals import IllegalMove, Reason


class Hole(NamedTuple):
    start: Position
    position: Position  # always `start.after(moves)`
    moves: str = ""
    undone: str = ""  # what Redo would replay, next move first

    @classmethod
    def replay(cls, start: Position, moves: str = "", undone: str = "") -> "Hole":
        return cls(start, start.after(moves), moves, undone)

    @property
    def run(self) -> int:
        """Cards played since the last draw."""
        return len(self.moves.rpartition(DRAW)[2])

    def move(self, move: str) -> "Hole":
        # Making the undone move by hand is a redo, so the rest of the line stays available.
        undone = self.undone[1:] if self.undone.startswith(move) else ""
        return Hole(self.start, self.position.after(move), self.moves + move, undone)

    def undo(self) -> "Hole":
        if not self.moves:
            raise IllegalMove(Reason.NOTHING_TO_UNDO)
        return Hole.replay(self.start, self.moves[:-1], self.moves[-1] + self.undone)

    def redo(self) -> "Hole":
        if not self.undone:
            raise IllegalMove(Reason.NOTHING_TO_REDO)
        return self.move(self.undone[0])

    def restart(self) -> "Hole":
        """Undo everything."""
        if not self.moves:
            raise IllegalMove(Reason.NO_MOVES_YET)
        return Hole.replay(self.start, "", self.moves + self.undone)

    def back_to(self, moves: str) -> "Hole":
        """From the start, to a line that a restart took off."""
        undone = self.undone.removeprefix(moves) if self.undone.startswith(moves) else ""
        return Hole.replay(self.start, moves, undone)


def longest_run(moves: str) -> int:
    return max(map(len, moves.split(DRAW)))
