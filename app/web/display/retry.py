"""A closed hole, tried again from a position in its review."""

from typing import NamedTuple

from flask_babel import _
from markupsafe import Markup

from app.engine.game import Game
from app.store.reviews import PlayedHole
from app.web.display import pieces, sentences
from app.web.display.labels import format_number
from app.web.display.sharing import Invitation
from app.web.display.table import Play, Reply, Result


class RetryTable(NamedTuple):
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
    played: PlayedHole, given: str, game: Game, urls: tuple[str, str], reply: Reply
) -> RetryTable:
    """`given` are the moves that the try begins after. `urls` are its own, and the review's."""
    hole, first, reachable = game.hole, played.hole.position.score, game.bests[-1]
    result = _result(hole.position.score, first, reachable) if hole.position.is_over else None
    return RetryTable(
        Play.of(game, urls[0], reply, result),
        played.number,
        given + hole.moves,
        hole.undone,
        game.wiped[-1] if game.wiped else "",
        first,
        reachable,
        pieces.counters(played.number, hole.position.left, len(hole.position.stock)),
        urls[1],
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
    is_good = score <= max(0, first - 1, reachable)
    detail = f"{sentences.outcome(score)} {hindsight}"
    return Result(score, "ringed" if is_good else "", verdict, detail, is_good)


class RetryPage(NamedTuple):
    table: RetryTable
    invitation: Invitation
