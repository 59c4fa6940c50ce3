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
        top = labels.rank_name(position.top.rank)
        if not position.plays:
            advice = _(
                "Only one higher or lower goes on the top card (%(top)s). "
                "No bottom card does, so press Draw.",
                top=top,
            )
            return cls(advice=advice, points_at_stock=True)
        ranks = sorted({position.card_moved_by(play).rank for play in position.plays})
        advice = _(
            "Tap a bottom card one higher or lower than the top card (%(top)s): %(card)s fits.",
            top=top,
            card=labels.any_of(ranks),
        )
        return cls(advice=advice, points_at_stock=False)


def has_learnt(game: Game) -> bool:
    moves = game.hole.moves
    draws = moves.count(DRAW)
    if draws >= DRAWS_TO_LEARN and len(moves) - draws >= PLAYS_TO_LEARN:
        return True
    return bool(game.round.scores) or game.is_practice
