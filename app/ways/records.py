"""Whether a round beat all that its player had done before."""

from app.models import queries, records
from app.models.games import SavedGame
from app.web import visitor


def is_personal_best(saved: SavedGame) -> bool:
    """Only earlier rounds count, so that a later one cannot take this away. There must be one."""
    mine = queries.games_of(visitor.device())
    this = records.best_round(mine.filter_by(id=saved.id), saved.category)
    earlier = records.best_round(
        mine.where(SavedGame.finished_at < saved.finished_at), saved.category
    )
    return this is not None and earlier is not None and this < earlier
