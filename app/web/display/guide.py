"""What teaches a newcomer, on the table of their first hole."""

from dataclasses import dataclass

from flask_babel import _

from app.engine.game import Game
from app.engine.position import DRAW
from app.web.display import labels

# It has done its job once the newcomer has made so many of each.
PLAYS_TO_LEARN, DRAWS_TO_LEARN = 6, 3


@dataclass(frozen=True, kw_only=True)
class Guide:
    advice: str
    points_at_stock: bool

    @classmethod
    def of(cls, game: Game) -> "Guide":
        position = game.hole.position
        if not position.plays:
            return cls(
                advice=_("No bottom card fits, so press Draw for a new top card."),
                points_at_stock=True,
            )
        ranks = sorted({position.card_moved_by(play).rank for play in position.plays})
        fitting = labels.any_of(ranks)
        advice = _(
            "Play a column’s bottom card that is one up or down: %(card)s fits.", card=fitting
        )
        return cls(advice=advice, points_at_stock=False)


def has_learnt(game: Game) -> bool:
    moves = game.hole.moves
    draws = moves.count(DRAW)
    if draws >= DRAWS_TO_LEARN and len(moves) - draws >= PLAYS_TO_LEARN:
        return True
    return bool(game.round.scores) or game.is_practice
