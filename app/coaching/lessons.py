"""What a summary teaches: how a round moved the rank, one thing done well, and one to learn."""

from collections.abc import Iterator
from typing import NamedTuple

from app.coaching.advice import Advice, notes_on
from app.coaching.ranking import Ranking
from app.core.caddie.analysis import Analysis
from app.core.caddie.notes import Mistake, Praise, runs_of
from app.core.caddie.skill import luck
from app.core.engine.hole import Hole
from app.core.engine.position import Position
from app.models.games import SavedGame

WORTH_SHOWING = 3  # cards in a run

AnalysedHoles = list[tuple[Hole, Analysis]]


class Moment(NamedTuple):
    number: int  # of its hole
    step: int
    cards: float  # that the choice gained or cost
    advice: Advice


class BestRun(NamedTuple):
    number: int  # of its hole
    step: int
    position: Position  # from which it begins
    run: str


class Lessons(NamedTuple):
    before: Ranking
    after: Ranking
    luck: str
    praise: Moment | None
    best_run: BestRun | None  # for a game with no praise
    mistake: Moment | None

    @classmethod
    def of(cls, device: str, saved: SavedGame) -> "Lessons | None":
        """A game has none until it is analysed."""
        if not saved.is_analysed:
            return None
        holes = list(zip(saved.closed_holes, saved.analyses, strict=False))
        after, praise = Ranking.after(device, saved), _greatest(holes, Praise)
        return cls(
            before=after.without(saved),
            after=after,
            luck="" if saved.skill is None else luck(saved.skill, saved.scores, saved.pars),
            praise=praise,
            best_run=None if praise or saved.hints else _best_run(holes),
            mistake=_greatest(holes, Mistake),
        )


def _greatest(holes: AnalysedHoles, kind: type[Mistake] | type[Praise]) -> Moment | None:
    """The round's costliest mistake, or the praise that gained most."""
    found = [
        (note.cost if isinstance(note, Mistake) else note.gain, number, hole, note)
        for number, (hole, analysis) in enumerate(holes, start=1)
        for note in notes_on(hole, analysis)
        if isinstance(note, kind)
    ]
    if not found:
        return None
    cards, number, hole, note = max(found, key=lambda each: each[0])
    return Moment(number, note.step, cards, Advice.of(hole, note))


def _best_run(holes: AnalysedHoles) -> BestRun | None:
    found = [
        (run, number, hole, step)
        for number, (hole, analysis) in enumerate(holes, start=1)
        for step, run in _sound_runs(hole.moves, analysis.mistakes)
        if len(run) >= WORTH_SHOWING
    ]
    if not found:
        return None
    run, number, hole, step = max(found, key=lambda each: len(each[0]))
    return BestRun(number, step, hole.start.after(hole.moves[:step]), run)


def _sound_runs(moves: str, mistakes: tuple[Mistake, ...]) -> Iterator[tuple[int, str]]:
    """The run of each turn that has no mistake in it, after the step at which it begins."""
    for step, run in runs_of(moves):
        if not any(step <= each.step <= step + len(run) for each in mistakes):
            yield step, run
