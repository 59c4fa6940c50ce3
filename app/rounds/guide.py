"""What teaches a newcomer, on the table of their first hole."""

from typing import NamedTuple

from flask_babel import _

from app.core.engine.game import Game
from app.core.engine.position import DRAW
from app.core.engine.rules import ranks_that_fit
from app.web import labels

# It has done its job once the newcomer has made so many of each.
PLAYS_TO_LEARN, DRAWS_TO_LEARN = 6, 3


class Guide(NamedTuple):
    advice: str
    points_at_stock: bool

    @classmethod
    def of(cls, game: Game) -> "Guide":
        position = game.hole.position
        top = labels.any_of([position.top.rank])
        if not ranks_that_fit(position.rules, position.top.rank):
            advice = _("Under strict rules nothing goes on %(top)s, so press Draw.", top=top)
            return cls(advice=advice, points_at_stock=True)
        if not position.plays:
            advice = _(
                "The pile shows %(top)s. No uncovered card is one higher or lower, so press Draw.",
                top=top,
            )
            return cls(advice=advice, points_at_stock=True)
        ranks = sorted({position.card_moved_by(play).rank for play in position.plays})
        advice = _(
            "The pile shows %(top)s. Tap an uncovered card one higher or lower: %(card)s fits.",
            top=top,
            card=labels.any_of(ranks),
        )
        return cls(advice=advice, points_at_stock=False)


def has_learnt(game: Game) -> bool:
    moves = game.hole.moves
    draws = moves.count(DRAW)
    if draws >= DRAWS_TO_LEARN and len(moves) - draws >= PLAYS_TO_LEARN:
        return True
    return bool(game.round.scores) or not game.counts
