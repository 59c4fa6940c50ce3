"""A finished round's analysis: under way, or done."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import url_for
from flask_babel import _

from app.caddie.notes import Mistake
from app.engine.game import Game
from app.play.study import Analysis, costliest_habit, lessons, to_analyse
from app.store.rows import decoding
from app.web.display.advice import Advice, habit_advice
from app.web.display.review import Note


@dataclass(frozen=True, kw_only=True)
class AnalysisView:
    url: str
    attempt: int
    next_hole: int  # to be analysed, or 0
    length: int
    lost: float | None  # once every hole has a figure
    was_harmless: bool  # the score was the best possible all the same
    habit: str
    lessons: tuple[Note, ...]

    @classmethod
    def of(cls, game_id: int, game: Game, holes: Sequence[Analysis]) -> "AnalysisView":
        length, habit = game.code.holes, costliest_habit(holes)
        return cls(
            url=url_for("analysis.run", code=game.code),
            attempt=game.attempt,
            next_hole=min(to_analyse(holes, length), default=0),
            length=length,
            lost=sum(hole.lost for hole in holes) if len(holes) == length else None,
            was_harmless=game.round.scores == game.bests,
            habit=habit_advice(habit) if habit else "",
            lessons=tuple(_lesson(game_id, game, *each) for each in lessons(holes[:length])),
        )


def _lesson(game_id: int, game: Game, number: int, mistake: Mistake) -> Note:
    start, moves = game.round.course.tee(number), game.round.closed[number - 1].moves
    with decoding(game_id):
        start.after(moves[: mistake.step] + (mistake.better or ""))  # raises if it is damaged
        advice = Advice.of(start, moves, mistake)
    return Note(
        url=url_for("review.show", code=game.code, number=number, of=game_id, step=mistake.step),
        heading=_("Hole %(hole)s, move %(move)s", hole=number, move=mistake.step + 1),
        advice=advice,
    )
