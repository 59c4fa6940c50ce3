"""The caddie's queue. A finished game is in it while it has no analysis, or only part of one."""

import json
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0023"
down_revision = "0022"

INDEXES = {
    "ix_games_queued": (
        "finished_at",
        "finished_at IS NOT NULL AND (analysis = '' OR taken_until IS NOT NULL)",
    ),
    "ix_games_awaited_at": ("awaited_at", "awaited_at IS NOT NULL"),
}
BATCH = sa.text(
    "SELECT id, scores, analysis FROM games WHERE id > :after AND analysis <> '' "
    "ORDER BY id LIMIT 1000"
)
UPDATE = sa.text("UPDATE games SET taken_until = 0 WHERE id = :id")


def upgrade() -> None:
    op.add_column("games", sa.Column("awaited_at", sa.BigInteger))
    op.add_column("games", sa.Column("taken_until", sa.BigInteger))
    after = 0
    while games := op.get_bind().execute(BATCH, {"after": after}).all():
        after = games[-1].id
        if partial := [{"id": id} for id, *stored in games if _is_partial(*stored)]:
            op.get_bind().execute(UPDATE, partial)
    for name, (column, where) in INDEXES.items():
        only = sa.text(where)
        op.create_index(name, "games", [column], sqlite_where=only, postgresql_where=only)


def _is_partial(scores: str, analysis: str) -> bool:
    with suppress(ValueError, TypeError, AttributeError):  # a damaged row is left as it is
        return len(json.loads(analysis)) < len(scores.split())
    return False
