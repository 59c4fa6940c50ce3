"""What the table has to say about the presses that brought it."""

from typing import Any, NamedTuple

from app.core.actions import Outcome
from app.core.engine.refusals import Refusal
from app.table import sentences


class Reply(NamedTuple):
    remark: str = ""  # shown under the columns
    announcement: str = ""  # for screen readers
    is_refusal: bool = False
    question: str = ""  # the action that is to be confirmed, as it would make the round aided
    taken: int = 0  # how many of the request's presses were dealt with

    @classmethod
    def to(cls, outcome: Outcome[Any]) -> "Reply":
        hole, hint, taken = outcome.state.hole, outcome.state.hint, outcome.taken
        if outcome.refusal is None:
            announcement = sentences.announcement(outcome.last.name, hole, hint)
            return cls(announcement=announcement, taken=taken)
        remark, reason = sentences.refusal(outcome.refusal), outcome.refusal.reason
        if reason is Refusal.EMPTY_STOCK or hole.position.is_cleared:  # the table shows why
            return cls(announcement=remark, taken=taken)
        return cls(remark=remark, announcement=remark, is_refusal=True, taken=taken)


class Ending(NamedTuple):
    """The panel at the end of a hole."""

    heading: str
    detail: str
    is_celebrated: bool
    invites_restart: bool = False
    offers_sound: bool = False
