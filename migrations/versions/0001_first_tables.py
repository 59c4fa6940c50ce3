"""Players, their devices, their games and their transfer links."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.Text, nullable=False),
        _player_id("devices"),
        sa.PrimaryKeyConstraint("id", name="pk_devices"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, nullable=False),
        _player_id("games"),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("attempt", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("shuffles", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("undone", sa.Text, nullable=False),
        sa.Column("scores", sa.Text, nullable=False),
        sa.Column("bests", sa.Text, nullable=False),
        sa.Column("hint", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("undos", sa.Integer, nullable=False),
        sa.Column("total", sa.Integer),
        sa.Column("started_at", sa.BigInteger, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("finished_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("id", name="pk_games"),
        sa.UniqueConstraint("code", "player_id", "attempt", name="uq_games_code_player_id_attempt"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "transfers",
        sa.Column("token_hash", sa.Text, nullable=False),
        _player_id("transfers"),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
        sa.Column("accepted_by", sa.Text),
        sa.PrimaryKeyConstraint("token_hash", name="pk_transfers"),
    )
    for table in ("devices", "games", "transfers"):
        op.create_index(f"ix_{table}_player_id", table, ["player_id"])
    op.create_index(
        "ix_games_leaderboard",
        "games",
        ["code", "attempt", "total", "finished_at"],
        sqlite_where=sa.text("total IS NOT NULL"),
        postgresql_where=sa.text("total IS NOT NULL"),
    )


def _player_id(table: str) -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", name=f"fk_{table}_player_id", ondelete="CASCADE")
    return sa.Column("player_id", sa.Integer, owner, nullable=False)
