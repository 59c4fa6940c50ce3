"""One player's attempt at a round: the round itself, and the help they took along the way."""

from typing import NamedTuple

from app.core.engine.code import RoundCode
from app.core.engine.hole import Hole
from app.core.engine.round import Round

HINTS_KEPT = WRONG_MOVES_KEPT = 200  # more than anyone needs, but a bound on what is stored


class Hint(NamedTuple):
    move: str
    score: int | None  # the best that can still be reached. The caddie's hint cannot know it.


class Game(NamedTuple):
    round: Round
    attempt: int = 1
    version: int = 0  # rises with every change, so that a repeated request can be told from a new
    bests: tuple[int, ...] = ()  # the best possible score of each hole that has been over
    hint: Hint | None = None  # for the present position
    hints: int = 0
    undos: int = 0
    pars: tuple[int, ...] = ()  # for the same holes as `bests`
    is_aided: bool = False  # the player has learnt something of a stock, and played on
    hinted: tuple[str, ...] = ()  # this hole's positions that have had a hint, which counts once
    on_hint: tuple[tuple[int, int], ...] = ()  # the hole and the step of each move made on one
    rewinds: int = 0
    # The moves of this hole that rewinds have gone back to. Each is a position's key and a move.
    wrong_moves: tuple[str, ...] = ()
    # The holes that have been cleared without a hint. An undo takes none away.
    clears: tuple[int, ...] = ()

    @property
    def code(self) -> RoundCode:
        return self.round.course.code

    @property
    def hole(self) -> Hole:
        return self.round.hole

    @property
    def counts(self) -> bool:
        """Only a first attempt counts: for a leaderboard, a club, a rank, a record or a gold."""
        return self.attempt == 1

    @property
    def awaits_best(self) -> bool:
        return len(self.bests) < self.round.number and self.hole.position.is_over

    @property
    def can_rewind(self) -> bool:
        """Whether the hole in play has been lost, although it could have been cleared."""
        position = self.hole.position
        return position.is_over and self.bests[self.round.number - 1] <= 0 < position.score

    @property
    def wrong_here(self) -> str:
        """The moves from this position after which, as rewinds have shown, it cannot be cleared."""
        return "".join(each[-1] for each in self.wrong_moves if each[:-1] == self.hole.position.key)

    @property
    def is_rewound(self) -> bool:
        """Whether the moves that Redo would bring back begin with a wrong one."""
        return bool(self.hole.undone) and self.hole.undone[0] in self.wrong_here

    @property
    def hinted_holes(self) -> set[int]:
        """The closed holes with a move that was made on a hint, and this one if it has had any."""
        closed = {number for number, _step in self.on_hint}
        return closed | {self.round.number} if self.hinted else closed

    def with_hole(self, hole: Hole) -> "Game":
        """The game after a move, an undo, a redo or a restart."""
        game = self._with_round(self.round.with_hole(hole))
        if hole.position.is_cleared and not self.hinted:
            game = game._replace(clears=tuple(sorted({*self.clears, self.round.number})))
        if len(hole.moves) > len(self.hole.moves):
            return game
        # Taking back a play shows nothing that was hidden. Taking back a draw does.
        is_aided = self.is_aided or len(hole.position.stock) > len(self.hole.position.stock)
        return game._replace(undos=self.undos + 1, is_aided=is_aided)

    def rewound(self, step: int) -> "Game":
        """The game with its hole taken back to just before the wrong move, which is that step."""
        hole = self.hole.back_to(step)
        wrong = dict.fromkeys((*self.wrong_moves, hole.position.key + hole.undone[0]))
        kept = tuple(wrong)[-WRONG_MOVES_KEPT:]
        game = self._with_round(self.round.with_hole(hole))
        return game._replace(rewinds=self.rewinds + 1, is_aided=True, wrong_moves=kept)

    def next_hole(self) -> "Game":
        start, moves = self.hole.start, self.hole.moves
        steps = range(len(moves) if self.hinted else 0)
        made = ((self.round.number, n) for n in steps if start.after(moves[:n]).key in self.hinted)
        game = self._with_round(self.round.next_hole())
        return game._replace(hinted=(), wrong_moves=(), on_hint=(*self.on_hint, *made))

    def with_hint(self, hint: Hint) -> "Game":
        game = self._replace(hint=hint, is_aided=True, version=self.version + 1)
        if (key := self.hole.position.key) in self.hinted:
            return game
        return game._replace(hints=self.hints + 1, hinted=(*self.hinted, key)[-HINTS_KEPT:])

    def with_best(self, best: int) -> "Game":
        return self._replace(bests=(*self.bests, best))

    def with_par(self, par: int) -> "Game":
        return self._replace(pars=(*self.pars, par))

    def _with_round(self, round: Round) -> "Game":
        return self._replace(round=round, hint=None, version=self.version + 1)
