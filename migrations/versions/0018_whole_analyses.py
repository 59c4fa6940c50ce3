"""Every analysis gets all four of its parts, and loses its stored reasons, which no page reads."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

BATCH = sa.text(
    "SELECT id, analysis FROM games WHERE id > :after AND analysis <> '' ORDER BY id LIMIT 1000"
)
UPDATE = sa.text("UPDATE games SET analysis = :analysis WHERE id = :id")


def upgrade() -> None:
    after = 0
    while games := op.get_bind().execute(BATCH, {"after": after}).all():
        after, changes = games[-1].id, []
        for id, analysis in games:
            with suppress(TypeError, ValueError):  # a damaged row is left as it is
                holes = [_whole(*hole) for hole in json.loads(analysis)]
                changes.append({"id": id, "analysis": json.dumps(holes)})
        if changes:
            op.get_bind().execute(UPDATE, changes)


def _whole(lost: float, mistakes: list[Any], praise: Any = None, own: float = 1) -> list[Any]:
    return [lost, [[step, cost, better] for step, cost, better, *_ in mistakes], praise, own]
