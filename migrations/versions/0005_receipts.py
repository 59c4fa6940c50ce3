"""Which list of presses changed a game last, so that it can be recognised if it is sent again."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", sa.Column("receipt", sa.Text, nullable=False, server_default=""))
