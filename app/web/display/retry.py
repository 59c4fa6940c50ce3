"""A closed hole, tried again from a position in its review."""

from dataclasses import dataclass

from flask_babel import _
from markupsafe import Markup

from app.engine.game import Game
from app.store.reviews import PlayedHole
from app.web.display import pieces, sentences
from app.web.display.labels import format_number
from app.web.display.table import Play, Reply, Result


@dataclass(frozen=True, kw_only=True)
class RetryTable:
    play: Play
    number: int
    moves: str  # from the deal
    undone: str
    wiped: str
    first_score: int
    reachable: int  # from where this try began
    counters: Markup
    back: str


def retry_table(
    played: PlayedHole, given: str, game: Game, reply: Reply, *, url: str, back: str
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
        first_score=first,
        reachable=reachable,
        counters=pieces.counters(hole.position, number=played.number, holes=played.game.code.holes),
        back=back,
    )


def _result(score: int, first: int, reachable: int) -> Result:
    if score == first:
        verdict = _("The same as the first try")
    elif score < first:
        verdict = _("%(strokes)s better than the first try", strokes=first - score)
    else:
        verdict = _("%(strokes)s worse than the first try", strokes=score - first)
    if score == reachable:
        hindsight = _("Nothing better was possible from there.")
    else:
        hindsight = _("Best possible from there: %(score)s.", score=format_number(reachable))
    return Result(
        heading=sentences.outcome(score),
        detail=f"{sentences.full_stop(verdict)} {hindsight}",
        is_celebrated=score <= max(0, first - 1, reachable),
    )
