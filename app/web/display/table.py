"""A table of cards: one that is played, in a round, a retry or a drill, or one that is watched."""

from dataclasses import dataclass, replace

from flask import request
from flask_babel import _
from flask_wtf.csrf import generate_csrf
from markupsafe import Markup

from app.caddie.par import par
from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.engine.position import DRAW
from app.engine.refusals import Reason
from app.play.actions import MAX_PRESSES, Action, Outcome
from app.play.clubs.club import ClubRound
from app.store.leaderboard import Leader
from app.web.display import grades, labels, links, pieces, sentences
from app.web.display.guide import Guide, has_learnt


@dataclass(frozen=True, kw_only=True)
class Reply:
    """What the table has to say about the press that brought it."""

    remark: str = ""  # shown under the columns
    opening: str = ""  # in place of what the table says before a hole's first move
    announcement: str = ""  # for screen readers
    is_refusal: bool = False
    question: str = ""  # the action that is to be confirmed, as it would make the round aided
    consequence: str = ""  # of saying yes
    notice: str = ""  # shown over the scorecard
    taken: int = 0  # how many of the request's presses were dealt with

    @classmethod
    def after(cls, outcome: Outcome) -> "Reply":
        game, taken = outcome.game, outcome.taken
        if outcome.refusal is None:
            return cls(announcement=sentences.announcement(outcome.last.name, game), taken=taken)
        remark = sentences.refusal(outcome.refusal)
        if _is_one_tap_too_many(outcome.refusal.reason, game):
            return cls(announcement=remark, taken=taken)
        return cls(remark=remark, announcement=remark, is_refusal=True, taken=taken)

    @classmethod
    def to_stale(cls, action: Action, version: int, game: Game) -> "Reply":
        """To a press that was meant for an older version of the game."""
        is_repeat = game.version == version + 1 and (
            (action.name == "next" and not game.hole.moves)
            or (action.name == "draw" and not game.hole.position.stock)
        )
        remark = "" if is_repeat else _("This game had moved on. Here it is now.")
        return cls(remark=remark, announcement=remark)

    @classmethod
    def asking(cls, outcome: Outcome, club_round: ClubRound | None) -> "Reply":
        if club_round is None:
            consequence = _("Aided rounds rank after the others.")
        elif club_round.counts_aided:
            consequence = _("Your club counts it all the same.")
        else:
            consequence = _("An aided round does not count for your club.")
        announcement = _("Make this an aided round?")
        return cls(
            announcement=announcement,
            question=outcome.last.name,
            consequence=consequence,
            taken=outcome.taken,
        )


NO_REPLY = Reply()


def _is_one_tap_too_many(reason: Reason, game: Game) -> bool:
    """Draw after the last card, or Next hole again. The table shows why nothing happens."""
    if reason is Reason.HOLE_NOT_OVER:
        return bool(game.round.closed) and not game.hole.moves
    return reason in (Reason.EMPTY_STOCK, Reason.CLEARED)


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

    heading: str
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
        idle_remark: str = "",
        has_hints: bool = True,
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
                game.can_undo,
                hole.moves != "",
                hole.undone != "",
                has_hints and not is_over,
                asking_url,
            ),
            result=result,
            reply=reply,
            remark="" if is_over else reply.remark or _reminder(game) or idle_remark,
            is_dealt=not (hole.moves or hole.undone or reply.remark or reply.question),
        )

    @classmethod
    def still(cls, cards: Cards, *, url: str, announcement: str) -> "Play":
        """A table on which nothing more is to be played. Any presses that were waiting lapse."""
        return cls(
            url=url,
            csrf_token=generate_csrf(),
            asking_url="",
            cards=cards,
            tools=Markup(),
            result=None,
            reply=Reply(announcement=announcement, taken=MAX_PRESSES),
            remark="",
            is_dealt=False,
        )


def _reminder(game: Game) -> str:
    if game.wiped and not game.hole.moves:
        return _("Restarted. Undo brings your moves back.")
    return "" if game.hole.position.stock else _("The stock is empty, but a card still fits.")


def _opening(game: Game, leader: Leader | None) -> str:
    """What the table says before a hole's first move."""
    aim = sentences.aim(par(game.hole.start))
    if (last := game.round.number - 1) > 0:
        url, label = (
            links.review_url(game.code, last, game.attempt),
            _("Review hole %(number)s", number=last),
        )
        return Markup('{} <a href="{}">{}</a>').format(aim, url, label)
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
    return aim


def _result(game: Game, knows_par: bool) -> Result:
    score, index = game.hole.position.score, game.round.number - 1
    par, best = game.pars[index], game.bests[index]
    detail = [sentences.full_stop(sentences.against_par(score - par))]
    if not (knows_par or game.round.closed):
        detail.append(_("Par is what a steady player scores on this deal."))
    if score == best:
        detail.append(_("Nothing better was possible."))
    return Result(
        heading=sentences.outcome(score),
        detail=" ".join(detail),
        is_celebrated=score <= max(0, best, par - grades.FAR),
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
    to_come: Markup
    guide: Guide | None
    asks_name: bool
    is_aided: bool

    @classmethod
    def of(
        cls,
        game: Game,
        leader: Leader | None,
        reply: Reply,
        *,
        has_seen_guide: bool,
        knows_par: bool,
        asks_name: bool,
        shows_to_come: bool,
        title: str,
    ) -> "RoundTable":
        round, position = game.round, game.hole.position
        url = links.round_url(game.code, game.attempt)
        guide = None if has_seen_guide or has_learnt(game) else Guide.of(game)
        if not game.hole.moves:
            idle_remark = reply.opening or _opening(game, leader)
        else:  # the guide covers the scorecard, and so the par
            idle_remark = sentences.aim(par(game.hole.start)) if guide else ""
        play = Play.of(
            game,
            url=url,
            reply=reply,
            result=_result(game, knows_par) if position.is_over else None,
            asking_url="" if game.is_aided or game.is_practice else f"{url}?ask=1",
            idle_remark=idle_remark,
        )
        return cls(
            play=play,
            code=game.code,
            attempt=game.attempt,
            version=game.version,
            number=round.number,
            scorecard=pieces.scorecard(game, leader, title),
            counters=pieces.counters(
                position, number=round.number, holes=round.holes, total=round.total
            ),
            to_come=pieces.to_come(position) if shows_to_come else Markup(),
            guide=guide,
            asks_name=asks_name,
            is_aided=game.is_aided,
        )

    @property
    def is_last_hole(self) -> bool:
        return self.number == self.code.holes


@dataclass(frozen=True, kw_only=True)
class Arrival:
    """What the page's script is to put right about the address that led here."""

    own_url: str = ""  # for the address bar, in place of `/`
    guessed_day: str = ""  # the daily round's date, if the server chose it by UTC
