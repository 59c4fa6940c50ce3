"""A finished round's analysis: not begun, under way, or done."""

from collections.abc import Sequence
from typing import NamedTuple

from flask import url_for

from app.engine.game import Game
from app.play.study import Analysis, costliest


class Moment(NamedTuple):
    url: str
    hole: int
    move: int
    cost: float


class AnalysisView(NamedTuple):
    url: str
    attempt: int
    holes: int  # that have been analysed
    is_running: bool
    lost: float
    moments: tuple[Moment, ...]

    @classmethod
    def of(
        cls, game_id: int, game: Game, holes: Sequence[Analysis], is_running: bool = False
    ) -> "AnalysisView":
        moments = tuple(
            Moment(
                url_for("review.show", code=game.code, number=number, of=game_id, step=step),
                number,
                step + 1,
                cost,
            )
            for number, step, cost in costliest(holes)
        )
        url, lost = url_for("analysis.run", code=game.code), sum(hole.lost for hole in holes)
        return cls(url, game.attempt, len(holes), is_running, lost, moments)
