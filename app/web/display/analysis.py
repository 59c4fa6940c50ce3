"""A finished round's analysis: not begun, under way, or done."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import url_for

from app.engine.game import Game
from app.play.study import Analysis, costliest


@dataclass(frozen=True, kw_only=True)
class Moment:
    url: str
    hole: int
    move: int
    cost: float


@dataclass(frozen=True, kw_only=True)
class AnalysisView:
    url: str
    attempt: int
    holes: int  # that have been analysed
    length: int
    is_running: bool
    lost: float
    moments: tuple[Moment, ...]

    @classmethod
    def of(
        cls, game_id: int, game: Game, holes: Sequence[Analysis], is_running: bool = False
    ) -> "AnalysisView":
        moments = tuple(
            Moment(
                url=url_for("review.show", code=game.code, number=number, of=game_id, step=step),
                hole=number,
                move=step + 1,
                cost=cost,
            )
            for number, step, cost in costliest(holes)
        )
        return cls(
            url=url_for("analysis.run", code=game.code),
            attempt=game.attempt,
            holes=len(holes),
            length=game.code.holes,
            is_running=is_running,
            lost=sum(hole.lost for hole in holes),
            moments=moments,
        )
