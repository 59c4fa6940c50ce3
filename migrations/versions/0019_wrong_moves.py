"""A game counts its rewinds, and keeps the moves that they went back to, to be crossed out."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("games", sa.Column("rewinds", sa.Integer(), nullable=False, server_default="0"))
    op.add_column("games", sa.Column("wrong_moves", sa.Text(), nullable=False, server_default=""))
