"""A closed hole to look back on: the visitor's own, or a rival's."""

from contextlib import suppress
from typing import Any, NamedTuple

from flask import abort, url_for
from flask_babel import _
from sqlalchemy import select
from sqlalchemy.orm import joinedload
from werkzeug.exceptions import TooManyRequests

from app.background.jobs import Busy
from app.background.process import CannotLoad
from app.clubs.models.mates import Names
from app.core.caddie.analysis import Analysis
from app.core.engine.code import RoundCode
from app.core.engine.hole import Hole
from app.core.engine.round import shape_of
from app.core.engine.shapes import Shape
from app.database import db
from app.models import queries
from app.models.games import IS_LISTED, SavedGame
from app.web import jobs, visitor
from app.web.forms import AttemptForm, NumberField


class HoleNotClosed(Exception):
    """A review shows the stock, so it waits for the attempt that counts to close the hole."""

    def __init__(self, number: int) -> None:
        self.number = number


class WhoseForm(AttemptForm):
    of = NumberField(default=0)  # a game's id


class PlayedHole(NamedTuple):
    saved: SavedGame
    number: int
    hole: Hole
    is_rivals: bool
    attempt: int  # the visitor's own, which they came from and go back to
    open_holes: int  # how many of this game's holes the visitor may look back on
    name: str  # of a rival, as the visitor knows them

    @classmethod
    def requested(cls, code: RoundCode, number: int) -> "PlayedHole":
        if number > code.holes:
            abort(404)
        form, first = WhoseForm.from_query(), queries.find(visitor.device(), code)
        if first is None or number > len(first.scores):
            raise HoleNotClosed(number)
        saved = _chosen_game(form, first)
        is_rivals = saved.player_id != first.player_id
        open_holes = min(len(saved.scores), len(first.scores))
        if number > open_holes:
            if is_rivals:
                abort(404, _("That player has not finished hole %(number)s yet.", number=number))
            raise HoleNotClosed(number)
        attempt = form.attempt.data if is_rivals else saved.attempt
        name = Names(visitor.device(), [saved.player_id])[saved.player] if is_rivals else ""
        return cls(saved, number, saved.closed_hole(number), is_rivals, attempt, open_holes, name)

    @property
    def number_in_whole(self) -> int:
        return self.saved.code.number_in_whole(self.number)

    @property
    def shape(self) -> Shape:
        return shape_of(self.saved.code, self.number)

    @property
    def best_score(self) -> int:
        return self.saved.bests[self.number - 1]

    def own_game(self) -> SavedGame | None:
        """The game that the visitor came from if it has closed this hole, or else their first."""
        games = (queries.find(visitor.device(), self.saved.code, n) for n in (self.attempt, 1))
        return next((each for each in games if each and len(each.scores) >= self.number), None)

    def url(self, endpoint: str = "review.show", **values: Any) -> str:
        values = {"number": self.number, "of": self.saved.id, "attempt": self.attempt} | values
        return url_for(endpoint, code=self.saved.code, **values)

    def wait_for_analysis(self) -> Analysis | None:
        """The hole's analysis, or None if the caddie cannot work on this machine."""
        with suppress(CannotLoad):
            return (
                self._stored_analysis
                or jobs.wait_for(jobs.analyse(self.saved, self.number)).analysis
            )
        return None

    def analysis_if_ready(self) -> Analysis | None:
        """The hole's analysis if it has been made. Otherwise this sets the work going."""
        if self._stored_analysis:
            return self._stored_analysis
        with suppress(Busy, CannotLoad, TooManyRequests):  # whoever then waits for it is told
            job = jobs.analyse(self.saved, self.number)
            return job.result().analysis if job.done() else None
        return None

    @property
    def _stored_analysis(self) -> Analysis | None:
        return next(iter(self.saved.analyses[self.number - 1 :]), None)


def _chosen_game(form: WhoseForm, first: SavedGame) -> SavedGame:
    if not form.of.data:
        attempt = form.attempt.data
        return (attempt > 1 and queries.find(visitor.device(), first.code, attempt)) or first
    may_watch = IS_LISTED | (SavedGame.player_id == first.player_id)
    query = select(SavedGame).filter_by(id=form.of.data, code=first.code).where(may_watch)
    saved = db.session.scalar(query.options(joinedload(SavedGame.player)))
    if saved is None:
        abort(404, _("That game is not on this round’s leaderboard."))
    return saved.checked()
