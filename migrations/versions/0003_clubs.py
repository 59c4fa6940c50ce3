"""Clubs and their members, and an index of the games that are still being played."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("token", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("weekly_since", sa.BigInteger),
        sa.Column("counts_aided", sa.Integer, nullable=False),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("openings", sa.Text, nullable=False),
        sa.Column("season_from", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
        sa.UniqueConstraint("token", name="uq_clubs_token"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "members",
        _reference("club_id", "clubs.id"),
        _reference("player_id", "players.id"),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Column("organiser", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("club_id", "player_id", name="pk_members"),
    )
    op.create_index("ix_members_player_id", "members", ["player_id"])
    op.create_index(
        "ix_games_playing",
        "games",
        ["code", "attempt"],
        sqlite_where=sa.text("finished_at IS NULL"),
        postgresql_where=sa.text("finished_at IS NULL"),
    )


def _reference(name: str, to: str) -> sa.Column[int]:
    key = sa.ForeignKey(to, name=f"fk_members_{name}", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, key, nullable=False)
