"""A table of cards: one that is played, in a round or on a retry, or one that is watched."""

from typing import NamedTuple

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
from app.web.display import links, pieces, wording
from app.web.display.forms import NewRoundForm
from app.web.display.sharing import Invitation


class Reply(NamedTuple):
    """What the table has to say about the press that brought it."""

    remark: str = ""  # shown under the columns
    announcement: str = ""  # for screen readers
    is_refusal: bool = False

    @classmethod
    def to(cls, action: Action, game: Game) -> "Reply":
        return cls(announcement=wording.announcement(action.name, game))

    @classmethod
    def refusing(cls, refused: IllegalMove) -> "Reply":
        remark = wording.refusal(refused)
        return cls(remark, remark, is_refusal=True)


NO_REPLY = Reply()


class Cards(NamedTuple):
    columns: Markup
    foundation: Markup
    stock: Markup
    run: int
    reading: str  # the whole position, for screen readers

    @classmethod
    def of(cls, hole: Hole, hinted: str, playable: bool) -> "Cards":
        position = hole.position
        return cls(
            pieces.columns(position, hinted, playable),
            pieces.foundation(position),
            pieces.stock(len(position.stock), hinted == DRAW, playable),
            hole.run,
            wording.reading(position),
        )


class Result(NamedTuple):
    score: int
    best: int
    outcome: str

    @property
    def is_celebrated(self) -> bool:
        return self.score <= 0 or self.score == self.best


class Play(NamedTuple):
    """What every playable table has."""

    url: str
    cards: Cards
    tools: Markup
    result: Result | None  # once the hole is over
    reply: Reply
    is_fresh: bool  # no move has been made
    is_last_run: bool  # the stock is empty, but the hole is not over

    @classmethod
    def of(cls, game: Game, url: str, reply: Reply) -> "Play":
        hole, position = game.hole, game.hole.position
        if game.hint and not reply.remark:
            reply = reply._replace(remark=wording.advice(position, game.hint))
        is_over = position.is_over
        return cls(
            url,
            Cards.of(hole, game.hint.move if game.hint else "", playable=True),
            pieces.tools(hole.moves != "", hole.undone != "", is_over),
            _result(game) if is_over else None,
            reply,
            is_fresh=not hole.moves,
            is_last_run=not (is_over or position.stock),
        )


def _result(game: Game) -> Result:
    score = game.hole.position.score
    return Result(score, game.bests[game.round.number - 1], wording.outcome(score))


class RoundTable(NamedTuple):
    play: Play
    code: RoundCode
    attempt: int
    version: int
    number: int
    scorecard: Markup
    counters: Markup
    top_card: str
    leader: Player | None
    score_to_beat: int

    @classmethod
    def of(cls, game: Game, leader: Leader | None, reply: Reply) -> "RoundTable":
        round, position = game.round, game.hole.position
        return cls(
            Play.of(game, links.round_url(game.code, game.attempt), reply),
            game.code,
            game.attempt,
            game.version,
            round.number,
            pieces.scorecard(game, leader),
            pieces.counters(round.number, position.left, len(position.stock), round.total),
            position.top.name,
            leader.player if leader else None,
            sum(leader.scores) if leader else 0,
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
