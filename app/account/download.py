"""“Download my data”. docs/stored-format.md describes it."""

from typing import Any

from sqlalchemy import Select, select, type_coerce
from sqlalchemy.types import NullType

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.members import Member, Membership
from app.clubs.models.notices import Notice
from app.clubs.models.rounds import Result
from app.coaching.models import SavedDrill, drills_of
from app.database import db
from app.models import queries
from app.models.games import SavedGame
from app.models.players import Player, player_of
from app.web import visitor

FORMAT = 1


def everything(device: str) -> dict[str, object]:
    player = Player.of(device)
    games = queries.games_of(device).order_by(*queries.LAST_PLAYED_FIRST)
    return {
        "format": FORMAT,
        "name": player and player.name,
        "right_in_a_row": player and player.right_in_a_row,
        "most_in_a_row": player and player.most_in_a_row,
        "preferences": visitor.preferences()._asdict(),
        "clubs": _clubs(device),
        "notices": _as_stored(Notice.of(device), *Notice.__table__.c),
        "games": _as_stored(games, *SavedGame.__table__.c),
        "drills": _as_stored(drills_of(device).order_by(SavedDrill.name), *SavedDrill.__table__.c),
    }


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
    """Unparsed, so that a damaged row is there too, and with 0 and 1 on either database."""
    raw = (
        type_coerce(each, NullType).label(each.name) for each in columns if each.name != "player_id"
    )
    rows = db.session.execute(query.with_only_columns(*raw, maintain_column_froms=True)).mappings()
    return [{k: int(v) if isinstance(v, bool) else v for k, v in row.items()} for row in rows]
