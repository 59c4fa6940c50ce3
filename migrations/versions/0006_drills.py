"""Each player's drills."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "drills",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("drill", sa.Text, nullable=False),
        sa.Column("cost", sa.Float),
        sa.Column("tried_on", sa.Text),
        sa.Column("tried_at", sa.BigInteger),
        sa.Column("run", sa.Text, nullable=False, server_default=""),
        sa.Column("is_solved", sa.Integer, nullable=False, server_default="0"),
        sa.PrimaryKeyConstraint("player_id", "name", name="pk_drills"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_drills_player_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_drills_player_id", "drills", ["player_id"])
