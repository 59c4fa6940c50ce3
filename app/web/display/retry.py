"""A closed hole, tried again from a position in its review."""

from dataclasses import dataclass

from flask_babel import _, ngettext
from markupsafe import Markup

from app.engine.game import Game
from app.store.reviews import PlayedHole
from app.web.display import pieces, sentences
from app.web.display.advice import Advice
from app.web.display.labels import format_number
from app.web.display.table import Play, Reply, Result


@dataclass(frozen=True, kw_only=True)
class RetryTable:
    play: Play
    number: int
    moves: str  # from the deal
    undone: str
    wiped: str
    advice: str  # the caddie's, if the try begins at a mistake
    original: str  # what was scored, and by whom
    to_come: Markup
    counters: Markup
    back: str


def retry_table(
    played: PlayedHole,
    given: str,
    game: Game,
    reply: Reply,
    *,
    advice: Advice | None,
    url: str,
    back: str,
) -> RetryTable:
    """`given` are the moves that the try begins after."""
    hole, first, reachable = game.hole, played.hole.position.score, game.bests[-1]
    result = _result(hole.position.score, first, reachable) if hole.position.is_over else None
    return RetryTable(
        play=Play.of(game, url=url, reply=reply, result=result),
        number=played.number,
        moves=given + hole.moves,
        undone=hole.undone,
        wiped=game.wiped[-1] if game.wiped else "",
        advice=f"{advice.better} {advice.why}" if advice else "",
        original=_original(played),
        to_come=pieces.to_come(hole.position),
        counters=pieces.counters(hole.position, number=played.number, holes=played.game.code.holes),
        back=back,
    )


def _original(played: PlayedHole) -> str:
    score = format_number(played.hole.position.score)
    if played.rival:
        return _("%(name)s scored %(score)s.", name=played.rival.shown_name, score=score)
    if played.game.is_practice:
        return _("In practice you scored %(score)s.", score=score)
    return _("You scored %(score)s.", score=score)


def _result(score: int, first: int, reachable: int) -> Result:
    cards = ngettext("%(num)s card", "%(num)s cards", abs(score - first))
    if score == first:
        verdict = _("The same score again")
    elif score < first:
        verdict = _("Better this time, by %(cards)s", cards=cards)
    else:
        verdict = _("Worse this time, by %(cards)s", cards=cards)
    if score == reachable:
        hindsight = _("Nothing better was possible from there.")
    else:
        hindsight = _("Best possible from there: %(score)s.", score=format_number(reachable))
    return Result(
        heading=sentences.outcome(score),
        detail=f"{sentences.full_stop(verdict)} {hindsight}",
        is_celebrated=score <= max(0, first - 1, reachable),
    )
