"""Who has played a round against whom, by an invite."""

import sqlalchemy as sa
from alembic import op

from app.database.model import Flag

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.create_table(
        "challenges",
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("opponent_id", sa.Integer, nullable=False),
        sa.Column("is_sender", Flag, nullable=False),
        sa.Column("met_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "code", "opponent_id", name="pk_challenges"),
        *(
            sa.ForeignKeyConstraint(
                [column], ["players.id"], name=f"fk_challenges_{column}", ondelete="CASCADE"
            )
            for column in ("player_id", "opponent_id")
        ),
    )
    op.create_index("ix_challenges_opponent_id", "challenges", ["opponent_id"])
    op.create_index("ix_challenges_player_id_met_at", "challenges", ["player_id", "met_at"])
