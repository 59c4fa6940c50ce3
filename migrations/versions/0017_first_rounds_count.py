"""A first round counts in the statistics and the personal bests, as any nine holes do."""

from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.execute("UPDATE games SET kind = 'standard 9' WHERE kind = 'opening'")
