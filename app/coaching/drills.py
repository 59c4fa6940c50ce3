"""Drills: single turns in which the obvious run is a mistake. The day's first try counts.

A miss gives nothing away, so that it can be tried again. After that, the better run is shown.
"""

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import _
from wtforms import StringField

from app.coaching import models
from app.coaching.advice import Advice
from app.coaching.exercises import Brief, Exercise, MovesForm
from app.coaching.models import SavedDrill
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW, UnknownMove
from app.core.engine.refusals import IllegalMove
from app.database import db, transaction
from app.models.players import Player
from app.table import sentences
from app.web import labels, limits, visitor
from app.web.forms import ChoiceField, Form, refuse

IN_A_SET = 5  # the day's drills are counted off in sets

blueprint = Blueprint("drills", __name__, url_prefix="/drills")


class AfterAMissForm(Form):
    then = ChoiceField(choices=["", "again", "shown"], default="")
    run = StringField(default="")  # what is shown beside the better run


class DrillExercise(Exercise):
    ends_with = ("draw",)

    def __init__(self, saved: SavedDrill, form: AfterAMissForm) -> None:
        self.saved, self.drill, self.start = saved, saved.drill, saved.drill.position
        is_missed = not (saved.is_solved or saved.is_open(visitor.today()))
        self.then: str = form.then.data if is_missed else ""
        self.run: str = form.run.data if is_missed else ""
        self.storage_key = visitor.storage_key(self.start, visitor.today(), self.then)
        try:
            self.start.after(self.run.replace(DRAW, "?"))
        except (IllegalMove, UnknownMove):
            refuse("run")

    def url(self, **values: str | None) -> str:
        values = {"then": self.then or None, "run": self.run or None} | values
        return url_for("drills.show", name=self.drill.name, **values)  # type: ignore[arg-type]

    def note(self, hole: Hole) -> None:
        if not (DRAW in hole.moves or hole.position.is_over):
            return
        if self.then:
            self.then, self.run = "shown", hole.moves.rstrip(DRAW)
        else:
            self._store(hole.moves.rstrip(DRAW))

    def _store(self, run: str) -> None:
        """The day's first try stands."""
        limits.hit(limits.ROWS)
        with transaction():
            player = Player.get_or_create(visitor.device())
            self.saved = models.find(visitor.device(), self.drill.name) or self.saved
            if self.saved.is_open(visitor.today()):
                self.saved.player_id = player.id
                self.saved.answer(run, visitor.today())
                player.count_answer(is_right=self.saved.is_solved)
                db.session.add(self.saved)

    def brief(self, hole: Hole) -> Brief:
        saved, today = self.saved, visitor.today()
        is_open = saved.is_open(today)
        tried = models.tried_on(visitor.device(), today if is_open else saved.tried_on or today)
        before = list(tried).index(saved.name) if saved.name in tried else len(tried)
        in_this_set = list(tried.values())[before - before % IN_A_SET : before + 1]
        brief = Brief(
            hole,
            title=_("Drills"),
            heading=_("Drill %(number)s of %(all)s", number=before % IN_A_SET + 1, all=IN_A_SET),
            task=self._task(),
            onward=(_("Next drill"), url_for("drills.show_next")),
        )
        if is_open or self.then == "again":
            rules = sentences.full_stop(labels.rules_title(self.start.rules))
            return brief._replace(remark=f"{self._source()} {rules}")
        brief = self._judged(brief._replace(hole=Hole.replay(self.start), remark=_in_a_row()))
        if len(in_this_set) < IN_A_SET:
            return brief
        score = _("You got %(solved)s out of %(all)s.", solved=sum(in_this_set), all=IN_A_SET)
        return brief._replace(
            remark=f"{score} {brief.remark}",
            onward=(_("Five more"), brief.onward[1]),
            is_celebrated=all(in_this_set),
        )

    def _task(self) -> str:
        if not self.start.stock:
            return _("The stock is empty. Play as many cards as you can.")
        return _(
            "Play the cards that you think best, or none, and then draw. "
            "The cards to come are shown sorted, not in their real order."
        )

    def _source(self) -> str:
        if self.saved.tried_on:
            return _("You missed this one before.")
        return "" if self.saved.cost is None else _("From one of your own rounds.")

    def _judged(self, brief: Brief) -> Brief:
        drill, run = self.drill, self.run if self.then else self.saved.run
        if drill.is_good(run):
            heading = _("Well played")
            advice = Advice.between(self.start, run, drill.trap, was_found=True)
            brief = brief._replace(verdict="good", advice=advice, task="")
        elif self.then:
            heading = _("Not quite")
            advice = Advice.between(self.start, drill.turn.best(), run, was_found=False)
            brief = brief._replace(verdict="missed", advice=advice, task="")
        else:
            heading, task = _("Not quite"), _("There is a better way. Can you find it?")
            brief = brief._replace(verdict="missed", task=task)
            brief = brief._replace(again=(self.url(then="again"), self.url(then="shown", run=run)))
        return brief._replace(heading=f"{brief.heading} · {heading}")


def _in_a_row() -> str:
    player = Player.of(visitor.device())
    if not (player and player.most_in_a_row):
        return ""
    now, most = player.right_in_a_row, player.most_in_a_row
    return _("Right in a row: %(now)s. Your best: %(most)s.", now=now, most=most)


@blueprint.get("", strict_slashes=False)
def show_next() -> ResponseReturnValue:
    saved = models.next_for(visitor.device(), visitor.preferences().kind.rules, visitor.today())
    if saved is None:
        return render_template("coaching/no_drills.html")
    return DrillExercise(saved, AfterAMissForm()).respond(MovesForm())


@blueprint.route("/<token:name>", methods=["GET", "POST"])
def show(name: str) -> ResponseReturnValue:
    saved = models.find(visitor.device(), name) or abort(404, _("That drill is not one of yours."))
    form = MovesForm.sent()
    if any(DRAW in field.data for field in form):  # a drill is one turn
        refuse("moves")
    return DrillExercise(saved, AfterAMissForm.from_query()).respond(form)
