"""The secret keys. `app.hosting.keys.prepare` moves the data folder's into this table."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "secret_keys",
        sa.Column("key", sa.Text, nullable=False),
        sa.Column("age", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_secret_keys"),
    )
