"""What a summary teaches: how a round moved the rank, one thing done well, and one to learn."""

from typing import NamedTuple

from app.coaching.advice import Advice, run_from
from app.coaching.ranking import Ranking
from app.core.caddie import analysis
from app.core.engine.position import Position
from app.models.games import SavedGame

WORTH_SHOWING = 3  # cards in a run


class Moment(NamedTuple):
    number: int  # of its hole
    cards: float  # that the choice gained or cost
    advice: Advice


class BestRun(NamedTuple):
    number: int  # of its hole
    position: Position  # from which it begins
    run: str


class Lessons(NamedTuple):
    before: Ranking
    after: Ranking
    praise: Moment | None
    best_run: BestRun | None  # for a game with no praise
    mistake: Moment | None

    @classmethod
    def of(cls, device: str, saved: SavedGame) -> "Lessons | None":
        """A game has none until it is analysed."""
        if not saved.is_analysed:
            return None
        after, praise = Ranking.after(device, saved), _praise(saved)
        best_run = None if praise or saved.hints else _best_run(saved)
        return cls(after.without(saved), after, praise, best_run, _mistake(saved))


def _praise(saved: SavedGame) -> Moment | None:
    if not (found := analysis.best_praise(saved.analyses)):
        return None
    number, praise = found
    return Moment(number, praise.gain, Advice.in_praise(saved.closed_hole(number), praise))


def _mistake(saved: SavedGame) -> Moment | None:
    if not (found := analysis.worst_mistake(saved.analyses)):
        return None
    number, mistake = found
    return Moment(number, mistake.cost, Advice.of(saved.closed_hole(number), mistake))


def _best_run(saved: SavedGame) -> BestRun | None:
    runs = (
        (run_from(hole, step), number, hole, step)
        for number, hole in enumerate(saved.closed_holes, start=1)
        for step in range(len(hole.moves))
    )
    run, number, hole, step = max(runs, key=lambda each: len(each[0]))
    if len(run) < WORTH_SHOWING:
        return None
    return BestRun(number, hole.start.after(hole.moves[:step]), run)
