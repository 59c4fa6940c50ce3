"""A finished round's analysis, kept hole by hole as it is made."""

import json

from sqlalchemy import select, update

from app.play.study import Analysis, Study
from app.store import drills
from app.store.database import fetch_one, transaction
from app.store.rows import decoding, read_analysis
from app.store.tables import games


def load(game_id: int) -> tuple[Analysis, ...]:
    row = fetch_one(select(games.c.analysis).where(games.c.id == game_id))
    with decoding(game_id):
        return read_analysis(row) if row else ()


def save(game_id: int, number: int, study: Study) -> None:
    """The holes before that one must have been saved. A first attempt's mistakes become drills."""
    with transaction() as connection, decoding(game_id):
        if row := connection.execute(select(games).filter_by(id=game_id)).first():
            holes = list(read_analysis(row))
            holes[number - 1 : number] = [study.analysis]
            connection.execute(
                update(games).filter_by(id=game_id).values(analysis=json.dumps(holes))
            )
            if row.attempt == 1:
                drills.add_own(connection, row.player_id, study.drills)
