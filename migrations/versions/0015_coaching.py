"""The moves that were made on a hint, and each player's drills right in a row."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("games", sa.Column("on_hint", sa.Text, nullable=False, server_default=""))
    for name in ("right_in_a_row", "most_in_a_row"):
        op.add_column("players", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    tried = "SELECT player_id, is_solved FROM drills WHERE tried_at IS NOT NULL"
    update = "UPDATE players SET right_in_a_row = :now, most_in_a_row = :most WHERE id = :id"
    rows = op.get_bind().execute(sa.text(f"{tried} ORDER BY player_id, tried_at")).all()
    for id, answers in groupby(rows, key=lambda row: row.player_id):
        runs = "".join("+" if row.is_solved else " " for row in answers).split(" ")
        figures = {"id": id, "now": len(runs[-1]), "most": max(map(len, runs))}
        op.get_bind().execute(sa.text(update), figures)
