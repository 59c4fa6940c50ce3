"""“Download my data”. docs/stored-format.md describes it."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Select, select, type_coerce
from sqlalchemy.types import NullType

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.members import Member, Membership
from app.clubs.models.rounds import Result
from app.core.engine.kinds import Deals
from app.database import db
from app.models import queries
from app.models.players import Player, owner_columns, player_of
from app.web import visitor

FORMAT = 1

# Any other table that has rows of the player's is downloaded whole, under its own name.
_SECRET = {"devices", "transfers"}
_UNDER_CLUBS = {"club_memberships", "club_results"}
_RENAMED = {"club_notices": "notices"}
_ORDER = {"games": queries.LAST_PLAYED_FIRST}


def everything(device: str) -> dict[str, object]:
    player = Player.of(device)
    own = [column.name for column in Player.__table__.c if column.name != "id"]
    return {
        "format": FORMAT,
        **{name: getattr(player, name, None) for name in own},
        "preferences": _preferences(),
        "clubs": _clubs(device),
        **dict(_tables(device)),
    }


def _preferences() -> dict[str, object]:
    chosen = visitor.preferences()
    # The format never loses a key, so it has these two beside `deals`.
    deals = {each.value: chosen.deals == each for each in (Deals.WINNABLE, Deals.GENTLE)}
    return chosen._asdict() | deals


def _tables(device: str) -> Iterator[tuple[str, list[dict[str, Any]]]]:
    for owner in owner_columns():
        name = owner.table.name
        if owner.name == "player_id" and name not in _SECRET | _UNDER_CLUBS:
            order = _ORDER.get(name, tuple(owner.table.primary_key))
            query = select(owner.table).where(owner == player_of(device)).order_by(*order)
            yield _RENAMED.get(name, name), _as_stored(query, *owner.table.c)


def _clubs(device: str) -> list[dict[str, Any]]:
    shown: tuple[Any, ...] = (Club.id, Club.name, Club.token, Club.rules, Member.joined_at)
    shown += (Member.name.label("member_name"),)
    held = select(Club).join(Membership).join(Member, my_clubs.ITS_MEMBER)
    left = held.where(Membership.player_id == player_of(device), Membership.is_confirmed)
    clubs = _as_stored(my_clubs.clubs_of(device), *shown)
    # The link of a club that they have left may have been renewed to keep them out.
    for club in _as_stored(left.where(Member.left_at.is_not(None)), *shown):
        clubs.append(club | {"token": None})
    results = _as_stored(
        select(Result).filter_by(player_id=player_of(device)),
        *(Result.club_id, Result.round_number, Result.season, Result.total, Result.points),
    )
    return [c | {"results": [r for r in results if r["club_id"] == c["id"]]} for c in clubs]


def _as_stored(query: Select[Any], *columns: Any) -> list[dict[str, Any]]:
    """The values are not parsed, so a damaged row is there too. A boolean is 0 or 1."""
    raw = (
        type_coerce(each, NullType).label(each.name) for each in columns if each.name != "player_id"
    )
    rows = db.session.execute(query.with_only_columns(*raw, maintain_column_froms=True)).mappings()
    return [{k: int(v) if isinstance(v, bool) else v for k, v in row.items()} for row in rows]
