"""A drill's table: while the turn is played, and with its verdict."""

from collections.abc import Mapping
from dataclasses import dataclass

from flask import url_for
from flask_babel import _
from markupsafe import Markup

from app.caddie.notes import Mistake
from app.engine.hole import Hole
from app.engine.position import DRAW
from app.play.drills import IN_A_SET
from app.store.drills import Assigned
from app.web.display import labels, pieces, sentences
from app.web.display.advice import Advice, cards_estimated, run_text
from app.web.display.table import Cards, Play, Reply


@dataclass(frozen=True, kw_only=True)
class Progress:
    """Through a set. The day's drills are counted off in fives."""

    number: int
    solved: int  # up to and including this one

    @classmethod
    def of(cls, name: str, tried: Mapping[str, bool]) -> "Progress":
        before = list(tried).index(name) if name in tried else len(tried)
        in_this_set = list(tried.values())[before - before % IN_A_SET : before + 1]
        return cls(number=before % IN_A_SET + 1, solved=sum(in_this_set))


@dataclass(frozen=True, kw_only=True)
class DrillTable:
    play: Play
    hole: Hole
    heading: str
    task: str
    counters: Markup
    to_come: Markup
    verdict: str = ""  # "good" or "missed", once the turn is over
    score: str = ""  # after a set's last
    is_full_marks: bool = False


def in_play(assigned: Assigned, hole: Hole, progress: Progress, reply: Reply) -> DrillTable:
    name, position = assigned.drill.name, hole.position
    url = url_for("drills.show", name=name, moves=hole.moves or None, undone=hole.undone or None)
    source = _("From one of your own rounds.") if assigned.is_own else ""
    source = _("You missed this one before.") if assigned.tried_on else source
    return DrillTable(
        play=Play.of(
            assigned.drill.game(hole),
            url=url,
            reply=reply,
            result=None,
            idle_remark=" ".join((source, sentences.full_stop(labels.rules_title(position.rules)))),
            has_hints=False,
        ),
        hole=hole,
        heading=_heading(progress),
        task=_(
            "Play the cards that you think best, or none, and then draw. "
            "The cards to come are shown sorted, not in their real order."
        ),
        counters=pieces.card_counters(position),
        to_come=pieces.to_come(position),
    )


def judged(assigned: Assigned, progress: Progress) -> DrillTable:
    """A good turn is shown where it ended, and a missed one where it began."""
    drill, run = assigned.drill, assigned.run
    if assigned.is_solved:
        hole, heading = Hole.replay(drill.position, run), _("Well played")
        task, cards = _praise(assigned), Cards.of(hole, "", playable=False)
    else:
        hole, heading, better = Hole.replay(drill.position), _("Not quite"), drill.turn.best()
        advice = Advice.of(drill.position, run, Mistake(0, drill.turn.cost(run), better))
        task = " ".join((advice.played, advice.better, advice.why, advice.estimate))
        first = run[:1] or DRAW
        cards = Cards.of(
            hole, "" if better.startswith(first) else first, playable=False, better=better or DRAW
        )
    is_last = progress.number == IN_A_SET
    score = _("You got %(solved)s out of %(all)s.", solved=progress.solved, all=IN_A_SET)
    return DrillTable(
        play=Play.still(
            cards,
            url=url_for("drills.show", name=drill.name),
            announcement=" ".join((sentences.full_stop(heading), task, score if is_last else "")),
        ),
        hole=hole,
        heading=f"{_heading(progress)} · {heading}",
        task=task,
        counters=pieces.card_counters(hole.position),
        to_come=pieces.to_come(hole.position),
        verdict="good" if assigned.is_solved else "missed",
        score=score if is_last else "",
        is_full_marks=progress.solved == IN_A_SET,
    )


def _heading(progress: Progress) -> str:
    return _("Drill %(number)s of %(all)s", number=progress.number, all=IN_A_SET)


def _praise(assigned: Assigned) -> str:
    """It names the longest run that would have been a mistake."""
    drill = assigned.drill
    trap = next((run for run in reversed(drill.costs) if not drill.is_good(run)), "")
    cost = cards_estimated(drill.costs[trap])
    if not trap:
        return _("Drawing at once would have cost about %(cost)s.", cost=cost)
    cards = run_text(drill.position, trap)
    return _("Playing %(cards)s would have cost about %(cost)s.", cards=cards, cost=cost)
