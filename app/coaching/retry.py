"""Trying again from a reviewed position. Nothing is stored, so no score can change."""

from contextlib import suppress
from functools import cached_property

from flask import Blueprint, Response, request
from flask_babel import _, ngettext
from werkzeug.exceptions import TooManyRequests

from app.background.jobs import Busy
from app.coaching.advice import Advice
from app.coaching.exercises import Brief, Exercise, MovesForm
from app.coaching.played import PlayedHole
from app.core.caddie.notes import Mistake
from app.core.engine.code import RoundCode
from app.core.engine.game import Hint
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, UnknownMove
from app.core.engine.refusals import IllegalMove
from app.table import sentences
from app.table.replies import Ending
from app.web import jobs, visitor
from app.web.forms import LARGEST_NUMBER, Form, NumberField, refuse
from app.web.labels import format_number, is_with_help

blueprint = Blueprint("retry", __name__)


class StartForm(Form):
    step = NumberField(default=LARGEST_NUMBER)  # how many of the moves came before the try


@blueprint.route("/r/<round:code>/retry/<hole:number>", methods=["GET", "POST"])
def show(code: RoundCode, number: int) -> Response:
    played, form = PlayedHole.requested(code, number), MovesForm.sent()
    return Retry(played, form.moves.data[: StartForm.from_query().step.data]).respond(form)


class Retry(Exercise):
    has_hints = True

    def __init__(self, played: PlayedHole, given: str) -> None:
        try:
            self.start = played.hole.start.after(given)
        except (IllegalMove, UnknownMove):
            refuse("moves")
        self.played, self.given, self.reachable = played, given, jobs.best_score_from(self.start)
        self.storage_key = visitor.storage_key(played.saved.id, played.number, given)
        self.in_review = {"line": request.args.get("line"), "step": len(given)}

    def url(self, **moves: str | None) -> str:
        return self.played.url("retry.show", **moves, **self.in_review)

    def hint(self, hole: Hole) -> Hint:
        """While the heading gives the caddie's advice, a hint must not contradict it."""
        if (mistake := self._mistake) and _can_follow(hole, mistake):
            return Hint((mistake.better + DRAW)[len(hole.moves)], score=None)
        return jobs.solver.hint(hole.position)

    def brief(self, hole: Hole) -> Brief:
        played = self.played
        return Brief(
            hole,
            title=_("Trying hole %(number)s again", number=played.number_in_whole),
            heading=_("Trying again: no score changes."),
            task=f"{self._first_score()} {self._advice(hole)}",
            onward=(_("Back to review"), played.url("review.show", **self.in_review)),
            is_with_help=is_with_help(played.saved),
            shape=played.shape,
            number=(played.number_in_whole, played.saved.code.whole.holes),
            ending=self._ending(hole.position.score) if hole.position.is_over else None,
        )

    def _first_score(self) -> str:
        saved, score = self.played.saved, format_number(self.played.hole.position.score)
        if self.played.is_rivals:
            # The name is isolated, as it may be written from right to left.
            name = f"\u2068{self.played.name}\u2069"
            return _("%(name)s scored %(score)s.", name=name, score=score)
        if not saved.counts:
            return _("In practice you scored %(score)s.", score=score)
        return _("You scored %(score)s.", score=score)

    def _advice(self, hole: Hole) -> str:
        """The caddie's advice while it can still be followed, and a word once it has been."""
        mistake = self._mistake
        if mistake and hole.moves.startswith(mistake.better + DRAW):
            return _("That was the caddie’s play. It does better on average, but not every time.")
        if mistake and _can_follow(hole, mistake):
            return Advice.of(self.played.hole, mistake).in_words
        return ""

    @cached_property
    def _mistake(self) -> Mistake | None:
        """The mistake at which the try begins, if there is one."""
        with suppress(Busy, TooManyRequests):
            is_as_played = self.played.hole.moves.startswith(self.given)
            analysis = self.played.wait_for_analysis() if is_as_played else None
            mistakes = analysis.mistakes if analysis else ()
            return next((each for each in mistakes if each.step == len(self.given)), None)
        return None

    def _ending(self, score: int) -> Ending:
        first = self.played.hole.position.score
        cards = ngettext("%(num)s card", "%(num)s cards", abs(score - first))
        if score == first:
            verdict = _("The same score again")
        elif score < first:
            verdict = _("Better this time, by %(cards)s", cards=cards)
        else:
            verdict = _("Worse this time, by %(cards)s", cards=cards)
        if score == self.reachable:
            possible = _("Nothing better was possible from there.")
        else:
            possible = _(
                "Best possible from there: %(score)s.", score=format_number(self.reachable)
            )
        return Ending(
            heading=sentences.outcome(score),
            detail=f"{sentences.full_stop(verdict)} {possible}",
            is_celebrated=score <= max(0, first - 1, self.reachable),
        )


def _can_follow(hole: Hole, mistake: Mistake) -> bool:
    return mistake.better.startswith(hole.moves) and not hole.position.is_over
