"""Whether a round beat all that its player had done before."""

from sqlalchemy import select

from app.database import db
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
    return bool(db.session.scalar(select(this < earlier)))
