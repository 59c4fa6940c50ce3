"""An unfinished game's closed holes count for the longest run, and for stars."""

from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    connection = op.get_bind()
    begun = "SELECT id, moves, scores FROM games WHERE finished_at IS NULL AND scores <> ''"
    update = "UPDATE games SET longest_run = :run, holes_cleared = :cleared WHERE id = :id"
    for id, moves, scores in connection.execute(sa.text(begun)).all():
        with suppress(ValueError):  # a damaged row is left as it is
            runs = str(moves).rpartition("/")[0].replace("/", "d").split("d")
            cleared = sum(int(score) <= 0 for score in str(scores).split())
            figures = {"id": id, "run": max(map(len, runs)), "cleared": cleared}
            connection.execute(sa.text(update), figures)
    op.create_index("ix_games_runs", "games", ["player_id", "longest_run"])
