"""What the caddie says of two runs: which is better, and why."""

from typing import NamedTuple

from flask_babel import _

from app.coaching.explaining import Explanation, cards_of, explain, with_suit
from app.core.caddie.analysis import Analysis
from app.core.caddie.notes import Note, Praise
from app.core.engine.cards import Card
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, Position
from app.table.sentences import full_stop

BIG_MISTAKE = 1.5  # cards


class Advice(NamedTuple):
    position: Position  # from which both runs begin
    better: str
    worse: str
    was_found: bool  # whether the player chose the better run
    explanation: Explanation

    @classmethod
    def between(cls, position: Position, better: str, worse: str, was_found: bool) -> "Advice":
        return cls(position, better, worse, was_found, explain(position, better, worse))

    @classmethod
    def of(cls, hole: Hole, note: Note) -> "Advice":
        position, played = hole.start.after(hole.moves[: note.step]), run_from(hole, note.step)
        if isinstance(note, Praise):
            return cls.between(position, played, note.obvious, was_found=True)
        return cls.between(position, note.better, played, was_found=False)

    @property
    def labels(self) -> dict[str, str]:
        """What each of the two runs is called."""
        if not self.was_found:
            return {"worse": _("Played:"), "better": _("Better:")}
        is_obvious = len(self.worse) > len(self.better)
        return {"worse": _("Obvious:") if is_obvious else _("Worse:"), "better": _("Found:")}

    @property
    def in_words(self) -> str:
        run = full_stop(self.text(self.better))
        return " ".join((self.labels["better"], run, self.explanation.sentence))

    def cards(self, run: str) -> tuple[Card, ...]:
        return cards_of(self.position, run)

    def text(self, run: str) -> str:
        """A run in words. Its cards have their suits, since two cards of one rank may both fit."""
        if not run:
            return _("draw at once")
        cards, end = " ".join(map(with_suit, self.cards(run))), self.position.after(run)
        return _("%(cards)s, then draw", cards=cards) if end.plays and end.stock else cards


def run_from(hole: Hole, step: int) -> str:
    return hole.moves[step:].partition(DRAW)[0]


def notes_on(hole: Hole, analysis: Analysis) -> list[Note]:
    """The hole's mistakes and its praise, in the order of play."""
    praise = analysis.praise
    # An earlier release stored praise for drawing at once.
    praised = [praise] if praise and run_from(hole, praise.step) else []
    return sorted([*analysis.mistakes, *praised], key=lambda note: note.step)


def note_title(note: Note) -> str:
    if isinstance(note, Praise):
        return _("Well spotted")
    return str(_("A big miss") if note.cost >= BIG_MISTAKE else _("A small miss"))
