"""Each hole's par, whether a round was aided, its analysis, and what Restart took off."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name in ("pars", "hinted", "wiped", "analysis"):
        op.add_column("games", sa.Column(name, sa.Text, nullable=False, server_default=""))
    op.add_column("games", sa.Column("aided", sa.Integer, nullable=False, server_default="0"))
    # Which moves were taken back was not recorded, so any undo counts.
    op.execute("UPDATE games SET aided = 1 WHERE hints > 0 OR undos > 0")
    op.drop_index("ix_games_leaderboard", "games")
    op.create_index(
        "ix_games_leaderboard",
        "games",
        ["code", "attempt", "aided", "total", "finished_at"],
        sqlite_where=sa.text("total IS NOT NULL"),
        postgresql_where=sa.text("total IS NOT NULL"),
    )
