"""A game keeps the moves that its rewinds have gone back to, so that the table can mark them."""

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    op.add_column("games", sa.Column("wrong_moves", sa.Text(), nullable=False, server_default=""))
