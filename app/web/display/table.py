"""A table of cards: one that is played, in a round or on a retry, or one that is watched."""

from dataclasses import dataclass, replace

from flask import request
from flask_babel import _
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import DRAW
from app.engine.refusals import IllegalMove
from app.play.actions import Action
from app.store.leaderboard import Leader
from app.web.display import grades, labels, links, pieces, sentences
from app.web.display.guide import Guide, has_learnt


@dataclass(frozen=True, kw_only=True)
class Reply:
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
        return cls(remark=remark, announcement=remark, is_refusal=True)

    @classmethod
    def asking(cls, action: Action, is_for_club: bool) -> "Reply":
        return cls(
            announcement=_("Make this an aided round?"),
            question=action.name,
            is_for_club=is_for_club,
        )


NO_REPLY = Reply()


@dataclass(frozen=True, kw_only=True)
class Cards:
    columns: Markup
    foundation: Markup
    stock: Markup
    reading: str  # the whole position, for screen readers

    @classmethod
    def of(cls, hole: Hole, hinted: str, playable: bool, better: str = "") -> "Cards":
        position = hole.position
        return cls(
            columns=pieces.columns(position, hinted, playable, better),
            foundation=pieces.foundation(position, hole.run),
            stock=pieces.stock(len(position.stock), hinted == DRAW, playable, better == DRAW),
            reading=sentences.reading(position),
        )


@dataclass(frozen=True, kw_only=True)
class Result:
    """The panel at the end of a hole."""

    score: int
    mark: str
    verdict: str
    detail: str
    is_celebrated: bool


@dataclass(frozen=True, kw_only=True)
class Play:
    """What every playable table has."""

    url: str
    csrf_token: str
    asking_url: str  # where a press that might make the round aided goes, while it is not
    cards: Cards
    tools: Markup
    result: Result | None  # once the hole is over
    reply: Reply
    remark: str  # under the columns
    is_dealt: bool  # nothing has been done on this hole

    @classmethod
    def of(
        cls,
        game: Game,
        *,
        url: str,
        reply: Reply,
        result: Result | None,
        asking_url: str = "",
        opening: str = "",
    ) -> "Play":
        hole, position = game.hole, game.hole.position
        if game.hint and not reply.remark:
            reply = replace(reply, remark=sentences.advice(position, game.hint))
        is_over = position.is_over
        return cls(
            url=url,
            # The one that came with the move has just been checked, and will do for the next.
            csrf_token=request.form.get("csrf_token") or generate_csrf(),
            asking_url=asking_url,
            cards=Cards.of(hole, game.hint.move if game.hint else "", playable=True),
            tools=pieces.tools(
                game.can_undo, hole.moves != "", hole.undone != "", is_over, asking_url
            ),
            result=result,
            reply=reply,
            remark="" if is_over else reply.remark or _idle_remark(hole, opening),
            is_dealt=not (hole.moves or hole.undone or reply.remark or reply.question),
        )


def _idle_remark(hole: Hole, opening: str) -> str:
    if not hole.moves:
        return opening
    return "" if hole.position.stock else _("The stock is empty, but a card still fits.")


def _opening(game: Game, leader: Leader | None, has_guide: bool) -> str:
    """What the table says before a hole's first move."""
    if (last := game.round.number - 1) > 0:
        return Markup('{} <a href="{}">{}</a>').format(
            _("Hole %(number)s.", number=game.round.number),
            links.review_url(game.code, last, game.attempt),
            _("Review hole %(number)s", number=last),
        )
    if game.is_practice:
        return _("This is practice: your first attempt is the one that counts.")
    if leader:
        facts = {
            "score": labels.format_number(sum(leader.scores)),
            "name": leader.player.shown_name,
        }
        return (
            Markup(_("Score to beat: <b>%(score)s</b>, by <bdi>%(name)s</bdi>. Low wins.")) % facts
        )
    return (
        "" if has_guide else _("Play a bottom card one higher or lower than the top card, or draw.")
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
    return Result(
        score=score,
        mark=grades.mark(score, par),
        verdict=verdict,
        detail=" ".join(detail),
        is_celebrated=is_celebrated,
    )


@dataclass(frozen=True, kw_only=True)
class RoundTable:
    play: Play
    code: RoundCode
    attempt: int
    version: int
    number: int
    scorecard: Markup
    counters: Markup
    guide: Guide | None
    asks_name: bool

    @classmethod
    def of(
        cls,
        game: Game,
        leader: Leader | None,
        reply: Reply,
        *,
        has_seen_guide: bool,
        asks_name: bool,
    ) -> "RoundTable":
        round, position = game.round, game.hole.position
        url = links.round_url(game.code, game.attempt)
        guide = None if has_seen_guide or has_learnt(game) else Guide.of(game)
        play = Play.of(
            game,
            url=url,
            reply=reply,
            result=_result(game) if position.is_over else None,
            asking_url="" if game.is_aided or game.is_practice else f"{url}?ask=1",
            opening="" if game.hole.moves else _opening(game, leader, guide is not None),
        )
        return cls(
            play=play,
            code=game.code,
            attempt=game.attempt,
            version=game.version,
            number=round.number,
            scorecard=pieces.scorecard(game, leader),
            counters=pieces.counters(
                position, number=round.number, holes=round.holes, total=round.total
            ),
            guide=guide,
            asks_name=asks_name,
        )

    @property
    def is_last_hole(self) -> bool:
        return self.number == self.code.holes


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """What the page's script is to put right about the address that led here."""

    own_url: str = ""  # for the address bar, in place of `/`
    guessed_day: str = ""  # the daily round's date, if the server chose it by UTC
