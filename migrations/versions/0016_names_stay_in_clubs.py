"""A name that was given to a club had become its player's public name too. It stays in the club."""

from alembic import op

revision = "0016"
down_revision = "0015"

# A claim that was undone has lost its membership, and may have left a notice.
_THEIR_CLUBS = (
    "SELECT club_id, player_id FROM club_memberships "
    "UNION SELECT club_id, player_id FROM club_notices"
)


def upgrade() -> None:
    op.execute(
        "UPDATE players SET name = NULL WHERE id IN ("
        f"SELECT player_id FROM ({_THEIR_CLUBS}) AS theirs "
        "JOIN club_members ON club_members.club_id = theirs.club_id "
        "JOIN players AS named ON named.id = theirs.player_id "
        "WHERE lower(club_members.name) = lower(named.name))"
    )
