"""A finished round's analysis, kept hole by hole as it is made."""

import json
from collections.abc import Sequence

from sqlalchemy import select, update

from app.play.study import Analysis
from app.store.database import execute, fetch_one
from app.store.rows import decoding, read_analysis
from app.store.tables import games


def load(game_id: int) -> tuple[Analysis, ...]:
    row = fetch_one(select(games.c.analysis).where(games.c.id == game_id))
    with decoding(game_id):
        return read_analysis(row) if row else ()


def save(game_id: int, holes: Sequence[Analysis]) -> None:
    # No version check: two tabs get the same results, so at worst a hole is analysed twice.
    execute(update(games).where(games.c.id == game_id).values(analysis=json.dumps(holes)))
