"""Stepping through a closed hole: your own line, the best line, or a rival's. All of it is GETs."""

from typing import NamedTuple

from flask import Blueprint, Response, render_template
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.coaching.advice import Advice, notes_on
from app.coaching.played import HoleNotClosed, PlayedHole
from app.core.caddie.analysis import Analysis
from app.core.caddie.notes import Note
from app.core.engine.code import RoundCode
from app.core.engine.hole import Hole
from app.core.engine.position import DRAW
from app.core.solver.hints import best
from app.leaderboard import board
from app.table import sentences
from app.web import errors, htmx, labels, visitor
from app.web.forms import ChoiceField, Form, NumberField, SwitchField

blueprint = Blueprint("review", __name__, url_prefix="/r/<round:code>/review/<hole:number>")


class StepForm(Form):
    line = ChoiceField(choices=["played", "best"], default="played")
    step = NumberField(default=0)  # with none, a review opens on the worst mistake
    go = ChoiceField(choices=["", "pause", "back", "forward", "play", "mistake"], default="")
    playing = SwitchField()
    notes = SwitchField()  # once they have been shown, no step comes without them


class Line(NamedTuple):
    """The moves that are being watched."""

    name: str  # "played" or "best"
    hole: Hole  # after the last of them
    analysis: Analysis | None = None  # once the caddie has made it. The best line has none.
    is_awaited: bool = False

    @property
    def notes(self) -> dict[int, Note]:
        """The caddie's notes, by the step that each is about."""
        notes = notes_on(self.hole, self.analysis) if self.analysis else []
        return {each.step: each for each in notes}

    @property
    def first_shown(self) -> int:
        """The step of the worst mistake, or else of the praise, or else the start."""
        worst = self.analysis.worst if self.analysis else None
        return worst.step if worst else min(self.notes, default=0)

    @property
    def lessons(self) -> list[int]:
        """The notes' steps, in the order that Next lesson takes from the one shown first."""
        first = self.first_shown
        return sorted(self.notes, key=lambda step: (step < first, step))

    def advice_at(self, step: int) -> Advice | None:
        note = self.notes.get(step)
        return Advice.of(self.hole, note) if note else None


@blueprint.get("")
def show(code: RoundCode, number: int) -> Response:
    played, form = PlayedHole.requested(code, number), StepForm.from_query()
    line = _line(played, form)
    step, is_playing = _step(line, form)
    hole, advice = Hole.replay(played.hole.start, line.hole.moves[:step]), line.advice_at(step)
    response = htmx.render(
        "coaching/review_page.html",
        "coaching/review.html",
        lambda: _around(played),
        played=played,
        line=line,
        hole=hole,
        step=step,
        is_playing=is_playing,
        # By naming no step, a page that opened before the analysis goes on to the worst mistake.
        named_step=None if line.is_awaited and not (form.step.raw_data or form.go.data) else step,
        remark=advice.in_words if advice else _remark(hole, line),
        advice=advice,
    )
    if is_playing and not htmx.is_asking():  # this is how it plays without JavaScript
        onward = played.url(line=line.name, step=step, go="play", notes=1)
        response.headers["Refresh"] = f"1; url={onward}"
    return response


@blueprint.get("/notes")
def notes(code: RoundCode, number: int) -> ResponseReturnValue:
    """Waits for the caddie, and then has the table ask for itself again."""
    played = PlayedHole.requested(code, number)
    line = Line("played", played.hole, played.wait_for_analysis())
    return render_template("coaching/notes.html", played=played, line=line), {"HX-Trigger": "noted"}


def _around(played: PlayedHole) -> dict[str, object]:
    """What the page needs beside its table."""
    others = board.others(played.saved.code, visitor.device())
    names = {saved: name for saved, name in others.items() if len(saved.scores) >= played.number}
    if names and played.is_rivals and (own := played.own_game()):
        names = {own: _("You")} | names
    return {"others": names, "introduces_caddie": visitor.is_first_time("met_caddie")}


def _line(played: PlayedHole, form: StepForm) -> Line:
    if form.line.data == "best":
        return Line("best", Hole.replay(played.hole.start, best(played.hole.start).moves))
    if form.notes.data or form.go.data in ("mistake", "play"):
        return Line("played", played.hole, played.wait_for_analysis())
    analysis = played.analysis_if_ready()
    return Line("played", played.hole, analysis, is_awaited=not analysis)


def _step(line: Line, form: StepForm) -> tuple[int, bool]:
    """The step that the pressed button leads to, and whether to go on playing from there."""
    go, last = form.go.data, len(line.hole.moves)
    step = min(last, form.step.data) if go or form.step.raw_data else line.first_shown
    step = {
        "back": max(0, step - 1),
        "forward": min(last, step + 1),
        "play": step + 1 if step < last else 0,
        "mistake": min(line.notes, key=lambda each: (each <= step, each), default=step),
    }.get(go, step)
    return step, (go == "play" or (not go and form.playing.data)) and step < last


def _remark(hole: Hole, line: Line) -> str:
    step = len(hole.moves)
    if step == len(line.hole.moves):
        return sentences.full_stop(sentences.outcome(hole.position.score))
    if (move := line.hole.moves[step]) == DRAW:
        return _("Move %(number)s: draw.", number=step + 1)
    card = labels.card_name(hole.position.card_moved_by(move))
    return _("Move %(number)s: play the %(card)s.", number=step + 1, card=card)


@blueprint.app_errorhandler(HoleNotClosed)
def hole_not_closed(error: HoleNotClosed) -> Response:
    return errors.show(
        403,
        _("Not yet"),
        _(
            "Hole %(number)s can be reviewed once you have played it and pressed Next hole.",
            number=error.number,
        ),
    )
