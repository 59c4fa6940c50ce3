"""An exercise is a start position whose moves travel in the form: a retry, or a drill."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from flask import Response, request
from wtforms import StringField

from app.coaching.advice import Advice
from app.core import actions
from app.core.actions import CLOSING, MAX_PRESSES, Action
from app.core.engine.game import Hint
from app.core.engine.hole import Hole
from app.core.engine.position import Position, UnknownMove
from app.core.engine.refusals import IllegalMove, Refusal
from app.core.engine.shapes import FULL, Shape
from app.table.forms import PressForm
from app.table.replies import Ending, Reply
from app.web import htmx
from app.web.forms import Form, refuse


class MovesForm(Form):
    moves = StringField(default="")
    undone = StringField(default="")
    wiped = StringField(default="")  # by the latest Restart

    @classmethod
    def sent(cls) -> "MovesForm":
        return cls.from_post() if request.method == "POST" else cls.from_query()


class Effort(NamedTuple):
    """How far the player has got."""

    hole: Hole
    hint: Hint | None = None


class Brief(NamedTuple):
    """What an exercise shows round its cards."""

    hole: Hole
    title: str
    heading: str
    task: str
    onward: tuple[str, str]  # the label and the address of the way out
    remark: str = ""
    is_with_help: bool = False  # the game that it comes from
    shape: Shape = FULL
    number: tuple[int, int] | None = None  # of the hole, and of how many
    ending: Ending | None = None
    verdict: str = ""  # "good" or "missed", once nothing more is to be played
    is_celebrated: bool = False
    advice: Advice | None = None  # to be played out
    again: tuple[str, str] | None = None  # the addresses for another try, and for the answer


class Exercise(ABC):
    start: Position
    storage_key: str
    given = ""  # the moves that led to the start, which the form's moves begin with
    ends_with: tuple[str, ...] = ()  # the presses that end it, though the hole is not over
    has_hints = False

    @abstractmethod
    def url(self, **moves: str | None) -> str: ...

    @abstractmethod
    def brief(self, hole: Hole) -> Brief: ...

    def hint(self, hole: Hole) -> Hint:
        raise IllegalMove(Refusal.NO_HINTS)

    def note(self, hole: Hole) -> None:  # noqa: B027
        """Called after each request's presses."""

    def respond(self, form: MovesForm) -> Response:
        effort = Effort(self._replay(form))
        if request.method != "POST":
            return self._render(self.brief(effort.hole), None, Reply())
        outcome = actions.apply_all(
            PressForm.from_post().actions, effort, self._step, self.ends_with
        )
        effort, reply = outcome.state, Reply.to(outcome)
        self.note(effort.hole)
        brief = self.brief(effort.hole)
        if outcome.refusal or effort.hint:  # no address holds either
            return self._render(brief, effort.hint, reply)
        url = self.url(**self._fields(brief))
        return htmx.render_or_redirect(lambda: self._render(brief, None, reply), url)

    def _replay(self, form: MovesForm) -> Hole:
        moves, wiped = form.moves.data.removeprefix(self.given), tuple(form.wiped.data.split())
        try:
            return Hole.replay(self.start, moves, form.undone.data, wiped).check()
        except (IllegalMove, UnknownMove):
            refuse("moves")

    def _step(self, action: Action, effort: Effort) -> Effort:
        if action.name in (*CLOSING, "rewind"):
            refuse("action")
        if action.name != "hint":
            return Effort(actions.moved(action, effort.hole))
        if effort.hole.position.is_over:
            raise IllegalMove(Refusal.HOLE_OVER)
        return effort._replace(hint=self.hint(effort.hole))

    def _fields(self, brief: Brief) -> dict[str, str | None]:
        hole = brief.hole
        moves = {"moves": self.given + hole.moves, "undone": hole.undone}
        moves["wiped"] = "".join(hole.wiped[-1:])
        return {} if brief.verdict else {name: value or None for name, value in moves.items()}

    def _render(self, brief: Brief, hint: Hint | None, reply: Reply) -> Response:
        fields = self._fields(brief)
        if brief.verdict:  # any presses that were waiting lapse
            reply = Reply(
                announcement=f"{brief.heading} {brief.task} {brief.remark}", taken=MAX_PRESSES
            )
        return htmx.render(
            "coaching/exercise_page.html",
            "coaching/exercise.html",
            exercise=self,
            brief=brief,
            hole=brief.hole,
            hint=hint,
            reply=reply,
            url=self.url(**fields),
            fields=fields,
        )
