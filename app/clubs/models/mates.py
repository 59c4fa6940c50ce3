"""A player's club-mates: the others who are confirmed in any club in which the player is."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import Select, Subquery, bindparam, select

from app.clubs.models.members import Member, Membership
from app.clubs.models.my_clubs import ITS_MEMBER
from app.database import db
from app.database.model import intact
from app.models.players import MY_ID, Player


def my_places() -> Subquery:
    """The club and the number of each place in which the player is confirmed."""
    places = select(Member.club_id, Member.number).join(Membership, ITS_MEMBER)
    mine = places.where(Membership.player_id == MY_ID, Membership.is_confirmed)
    return mine.where(Member.left_at.is_(None)).subquery()


class Names:
    """What a player calls others: by their name in a club that they share, or else in public."""

    def __init__(self, device: str, player_ids: Collection[int]) -> None:
        which = {"device": device, "players": list(player_ids)}
        rows = db.session.execute(_among_players(), which) if player_ids else ()
        self.mates = {player_id: mate for player_id, mate in rows if intact([mate])}

    def __getitem__(self, player: Player) -> str:
        return (self.mates.get(player.id) or player).shown_name


@cache
def _among_players() -> Select[int, Member]:
    """A player who is in two of the clubs has the name from the older, whose row comes last."""
    return (
        select(Membership.player_id, Member)
        .join(Member, ITS_MEMBER & Member.left_at.is_(None))
        .where(Membership.is_confirmed, Membership.club_id.in_(select(my_places().c.club_id)))
        .where(Membership.player_id.in_(bindparam("players", expanding=True)))
        .where(Membership.player_id != MY_ID)
        .order_by(Membership.club_id.desc())
    )
