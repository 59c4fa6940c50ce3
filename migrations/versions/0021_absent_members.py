"""A club's closed round records the members who had no score in it."""

from itertools import groupby

import sqlalchemy as sa
from alembic import op

revision = "0021"
down_revision = "0020"

# A club's latest round is its open one. Someone who has left and joined again counts from then.
ABSENT = sa.text("""
    SELECT r.club_id, r.number, m.number AS member
    FROM club_rounds r JOIN club_members m ON m.club_id = r.club_id
    WHERE r.number < (SELECT max(number) FROM club_rounds WHERE club_id = r.club_id)
      AND m.joined_at < r.closes_at AND (m.left_at IS NULL OR m.left_at >= r.closes_at)
      AND NOT EXISTS (
        SELECT 1 FROM club_results
        WHERE club_id = r.club_id AND round = r.number AND member = m.number
      )
    ORDER BY r.club_id, r.number, m.number
""")
WRITE = sa.text("UPDATE club_rounds SET absent = :absent WHERE club_id = :club AND number = :round")


def upgrade() -> None:
    op.add_column("club_rounds", sa.Column("absent", sa.Text, nullable=False, server_default=""))
    connection = op.get_bind()
    by_round = groupby(connection.execute(ABSENT), key=lambda row: (row.club_id, row.number))
    rounds = [
        {"club": club, "round": round, "absent": " ".join(str(row.member) for row in rows)}
        for (club, round), rows in by_round
    ]
    if rounds:
        connection.execute(WRITE, rounds)
