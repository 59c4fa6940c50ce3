"""Clubs gain notices, vouching for an organiser, undone scores and a calendar's revision."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.drop_index("ix_clubs_old_token", "clubs")
    op.add_column("clubs", sa.Column("revision", sa.Integer, nullable=False, server_default="1"))
    op.add_column("club_rounds", sa.Column("undone", sa.Text, nullable=False, server_default="{}"))
    vouchers = sa.Column("vouchers", sa.Text, nullable=False, server_default="")
    op.add_column("club_memberships", vouchers)
    op.add_column("club_memberships", sa.Column("due_at", sa.BigInteger))
    op.create_table(
        "club_notices",
        sa.Column("club_id", sa.Integer, nullable=False),
        sa.Column("player_id", sa.Integer, nullable=False),
        sa.Column("news", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("club_id", "player_id", name="pk_club_notices"),
        _belongs_to("clubs", "club_id"),
        _belongs_to("players", "player_id"),
    )
    op.create_index("ix_club_notices_player_id", "club_notices", ["player_id"])
    # That zone is no place, and has UTC's offset.
    op.execute(
        "UPDATE clubs SET schedule = replace(schedule, 'Factory', 'UTC') "
        "WHERE schedule LIKE '% Factory'"
    )


def _belongs_to(table: str, column: str) -> sa.ForeignKeyConstraint:
    name = f"fk_club_notices_{column}"
    return sa.ForeignKeyConstraint([column], [f"{table}.id"], name=name, ondelete="CASCADE")
