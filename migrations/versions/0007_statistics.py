"""What Your rounds needs of each game, so that it does not have to read them all. 0011 fills it."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

FIGURES = ("to_par", "holes_at_par", "holes_cleared", "longest_run")


def upgrade() -> None:
    op.add_column("games", sa.Column("streak_day", sa.Integer))
    op.add_column("games", sa.Column("kind", sa.Text))
    for name in FIGURES:
        op.add_column("games", sa.Column(name, sa.Integer))
    op.create_index("ix_games_finished", "games", ["player_id", "finished_at"])
    op.create_index("ix_games_streak", "games", ["player_id", "streak_day"])
    grouping = ("player_id", "attempt", "kind", "aided", "finished_at")
    counted = sa.text("to_par IS NOT NULL")
    op.create_index(
        "ix_games_statistics",
        "games",
        [*grouping, *FIGURES],
        sqlite_where=counted,
        postgresql_where=counted,
    )
    uncounted = sa.text("kind IS NULL")
    op.create_index(
        "ix_games_uncounted",
        "games",
        ["player_id", "finished_at"],
        sqlite_where=uncounted,
        postgresql_where=uncounted,
    )
