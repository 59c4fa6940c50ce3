"""A player keeps their hold on a place that they have left; a claim remembers its link."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ITS_PLACE = "club_id = club_members.club_id AND member = club_members.number"
IS_UNHELD = f"NOT EXISTS (SELECT 1 FROM club_memberships WHERE {ITS_PLACE} AND is_confirmed = 1)"


def upgrade() -> None:
    with op.batch_alter_table("club_memberships") as memberships:
        memberships.add_column(sa.Column("token", sa.Text, nullable=False, server_default=""))
        memberships.drop_constraint("pk_club_memberships", type_="primary")
        memberships.create_primary_key("pk_club_memberships", ["club_id", "player_id", "member"])
    # Where the link has been renewed, a claim may have come by the old one.
    op.execute(
        "UPDATE club_memberships SET token = (SELECT token FROM clubs WHERE id = club_id) "
        "WHERE is_confirmed = 0 AND club_id IN (SELECT id FROM clubs WHERE old_token = '')"
    )
    # A claim used to overwrite its player's hold on their old place. Their scores still name them.
    op.execute(
        "INSERT INTO club_memberships (club_id, player_id, member, is_confirmed) "
        "SELECT DISTINCT results.club_id, player_id, member, 1 FROM club_results results "
        "JOIN club_members ON results.club_id = club_members.club_id AND member = number "
        f"WHERE player_id IS NOT NULL AND left_at IS NOT NULL AND {IS_UNHELD} "
        "ON CONFLICT DO NOTHING"
    )
    op.execute(f"UPDATE club_members SET name = NULL WHERE left_at IS NOT NULL AND {IS_UNHELD}")
