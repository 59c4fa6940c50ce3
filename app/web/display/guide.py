"""What teaches a newcomer, on the table of their first hole."""

from typing import NamedTuple

from app.engine.game import Game
from app.engine.position import DRAW
from app.web.display import wording

# It has done its job once the newcomer has made so many of each.
PLAYS_TO_LEARN, DRAWS_TO_LEARN = 6, 3


class Guide(NamedTuple):
    advice: str
    points_at_stock: bool

    @classmethod
    def of(cls, game: Game) -> "Guide":
        position = game.hole.position
        if not position.plays:
            return cls("No bottom card fits, so press Draw for a new top card.", True)
        ranks = sorted({position.card_moved_by(play).rank for play in position.plays})
        fitting = wording.any_of(ranks)
        return cls(f"Play a column’s bottom card that is one up or down: {fitting} fits.", False)


def has_learnt(game: Game) -> bool:
    moves = game.hole.moves
    draws = moves.count(DRAW)
    if draws >= DRAWS_TO_LEARN and len(moves) - draws >= PLAYS_TO_LEARN:
        return True
    return bool(game.round.scores) or game.is_practice
