"""A table of cards: one that is played, in a round or on a retry, or one that is watched."""

from typing import NamedTuple

from flask import request
from flask_babel import _
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import DRAW
from app.engine.refusals import IllegalMove
from app.engine.round import HOLES
from app.play.actions import Action
from app.play.names import Player
from app.store.leaderboard import Leader
from app.web.display import grades, labels, links, pieces, sentences
from app.web.display.clubs import MyClubs
from app.web.display.forms import NewRoundForm
from app.web.display.guide import Guide, has_learnt
from app.web.display.sharing import Invitation


class Reply(NamedTuple):
    """What the table has to say about the press that brought it."""

    remark: str = ""  # shown under the columns
    announcement: str = ""  # for screen readers
    is_refusal: bool = False
    question: str = ""  # the action that is to be confirmed, as it would make the round aided
    is_for_club: bool = False  # that would then not count it

    @classmethod
    def to(cls, action: Action, game: Game) -> "Reply":
        return cls(announcement=sentences.announcement(action.name, game))

    @classmethod
    def refusing(cls, refused: IllegalMove) -> "Reply":
        remark = sentences.refusal(refused)
        return cls(remark, remark, is_refusal=True)

    @classmethod
    def asking(cls, action: Action, is_for_club: bool) -> "Reply":
        return cls(
            announcement=_("Make this an aided round?"),
            question=action.name,
            is_for_club=is_for_club,
        )


NO_REPLY = Reply()


class Cards(NamedTuple):
    columns: Markup
    foundation: Markup
    stock: Markup
    reading: str  # the whole position, for screen readers

    @classmethod
    def of(cls, hole: Hole, hinted: str, playable: bool, better: str = "") -> "Cards":
        position = hole.position
        return cls(
            pieces.columns(position, hinted, playable, better),
            pieces.foundation(position, hole.run),
            pieces.stock(len(position.stock), hinted == DRAW, playable, better == DRAW),
            sentences.reading(position),
        )


class Result(NamedTuple):
    """The panel at the end of a hole."""

    score: int
    mark: str
    verdict: str
    detail: str
    is_celebrated: bool


class Play(NamedTuple):
    """What every playable table has."""

    url: str
    csrf_token: str
    asking_url: str  # where a press that might make the round aided goes, while it is not
    cards: Cards
    tools: Markup
    result: Result | None  # once the hole is over
    reply: Reply
    is_fresh: bool  # no move has been made
    is_dealt: bool  # nor anything else done
    is_last_run: bool  # the stock is empty, but the hole is not over

    @classmethod
    def of(
        cls, game: Game, url: str, reply: Reply, result: Result | None, asking_url: str = ""
    ) -> "Play":
        hole, position = game.hole, game.hole.position
        if game.hint and not reply.remark:
            reply = reply._replace(remark=sentences.advice(position, game.hint))
        is_over = position.is_over
        return cls(
            url,
            # The one that came with the move has just been checked, and will do for the next.
            request.form.get("csrf_token") or generate_csrf(),
            asking_url,
            Cards.of(hole, game.hint.move if game.hint else "", playable=True),
            pieces.tools(game.can_undo, hole.moves != "", hole.undone != "", is_over, asking_url),
            result,
            reply,
            is_fresh=not hole.moves,
            is_dealt=not (hole.moves or hole.undone or reply.remark or reply.question),
            is_last_run=not (is_over or position.stock),
        )


def _result(game: Game) -> Result:
    score, index = game.hole.position.score, game.round.number - 1
    par, best = game.pars[index], game.bests[index]
    hindsight = _("Best possible:\u00a0%(score)s.", score=labels.format_number(best))
    detail = (
        sentences.outcome(score),
        _("Par\u00a0%(par)s.", par=labels.format_number(par)),
        _("Nothing better was possible.") if score == best else hindsight,
    )
    verdict = _("Cleared!") if par < score <= 0 else sentences.against_par(score - par)
    is_celebrated = score <= max(0, best, par - grades.FAR)
    return Result(score, grades.mark(score, par), verdict, " ".join(detail), is_celebrated)


class RoundTable(NamedTuple):
    play: Play
    code: RoundCode
    attempt: int
    version: int
    number: int
    scorecard: Markup
    counters: Markup
    leader: Player | None
    score_to_beat: int
    guide: Guide | None
    asks_name: bool

    @classmethod
    def of(
        cls, game: Game, leader: Leader | None, reply: Reply, has_seen_guide: bool, asks_name: bool
    ) -> "RoundTable":
        round, position = game.round, game.hole.position
        url = links.round_url(game.code, game.attempt)
        asking_url = "" if game.is_aided or game.is_practice else f"{url}?ask=1"
        return cls(
            Play.of(game, url, reply, _result(game) if position.is_over else None, asking_url),
            game.code,
            game.attempt,
            game.version,
            round.number,
            pieces.scorecard(game, leader),
            pieces.counters(round.number, position.left, len(position.stock), round.total),
            leader.player if leader else None,
            sum(leader.scores) if leader else 0,
            None if has_seen_guide or has_learnt(game) else Guide.of(game),
            asks_name,
        )

    @property
    def is_last_hole(self) -> bool:
        return self.number == HOLES


class Arrival(NamedTuple):
    """What the page's script is to put right about the address that led here."""

    own_url: str = ""  # for the address bar, in place of `/`
    guessed_day: str = ""  # the daily round's date, if the server chose it by UTC


class TablePage(NamedTuple):
    table: RoundTable
    invitation: Invitation
    new_round: NewRoundForm
    arrival: Arrival
    clubs: MyClubs
