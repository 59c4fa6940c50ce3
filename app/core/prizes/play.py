"""What one game earns, whatever else its player holds.

The daily and the courses have one rule. Any attempt can win the ordinary prize, which is silver or
a star, unless it takes a hint. Gold is for the first attempt, without help.
"""

from typing import NamedTuple

from app.core.engine.code import RoundCode
from app.core.engine.game import Game
from app.core.engine.hole import longest_run
from app.core.engine.kinds import DAILY, STARS, Deals
from app.core.prizes.medals import Marks, Medal
from app.core.prizes.prize import (
    CLASSIC_CLEARS,
    CLEARS,
    FINISHED,
    GOLD,
    RUN,
    SPARE,
    WON,
    Levels,
    Prize,
)


class Play(NamedTuple):
    """How a game has gone so far. A stored row can give these facts without replaying its moves."""

    code: RoundCode
    is_finished: bool
    can_win_gold: bool
    has_hints: bool
    scores: tuple[int, ...]  # of the holes that are over
    pars: tuple[int, ...]
    bests: tuple[int, ...]
    clears: tuple[int, ...]
    run: int = 0  # the longest that owes nothing to a hint

    @classmethod
    def of(cls, game: Game) -> "Play":
        round = game.round
        moves = [*(hole.moves for hole in round.closed), game.hole.moves][: len(round.scores)]
        own = (each for number, each in enumerate(moves, 1) if number not in game.hinted_holes)
        return cls(
            code=game.code,
            is_finished=round.is_finished,
            can_win_gold=game.counts and not game.is_aided,
            has_hints=game.hints > 0,
            scores=round.scores,
            pars=game.pars,
            bests=game.bests,
            clears=game.clears,
            run=max(map(longest_run, own), default=0),
        )

    @property
    def medal_within_reach(self) -> Medal:
        if self.has_hints:
            return Medal.BRONZE
        return Medal.GOLD if self.can_win_gold else Medal.SILVER

    @property
    def medal(self) -> Medal | None:
        if not (self.code.kind == DAILY and self.is_finished):
            return None
        by_total = Marks.of(self.pars, self.bests).medal_for(sum(self.scores))
        return min(by_total, self.medal_within_reach)

    @property
    def is_gold_course(self) -> bool:
        return self.is_finished and self.can_win_gold and len(self.clears) == STARS

    @property
    def earned(self) -> Levels:
        own = self._on_course if self.code.kind.has_stars else self._medal | self._best_round
        return own | {record: level for record, level in self._records.items() if level > 0}

    @property
    def _records(self) -> Levels:
        deals = self.code.kind.deals_by_hole
        spare = (-score for number, score in enumerate(self.scores, 1) if number in self.clears)
        return {
            RUN: self.run,
            SPARE: max(spare, default=0),
            CLEARS: len(self.clears),
            CLASSIC_CLEARS: sum(deals[number - 1] is Deals.ANY for number in self.clears),
        }

    @property
    def _medal(self) -> Levels:
        day, medal = self.code.day, self.medal
        return {Prize.medal(day): medal} if day and medal else {}

    @property
    def _best_round(self) -> Levels:
        if not (self.is_finished and self.can_win_gold):
            return {}
        best_round = Prize.best_round(self.code.holes, self.code.rules)
        return {best_round: sum(self.pars) - sum(self.scores)}

    @property
    def _on_course(self) -> Levels:
        earned = {Prize.star(self.code, number): WON for number in self.clears}
        if self.is_finished and not self.code.kind.is_lone_hole:
            earned[Prize.course(self.code)] = GOLD if self.is_gold_course else FINISHED
        return earned
