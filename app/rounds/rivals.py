"""The friends on a scorecard: up to three others who are playing the same round."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Select, String, bindparam, select
from sqlalchemy.orm import aliased, joinedload

from app.challenges.duels import Duel
from app.clubs.models import my_clubs
from app.clubs.models.members import Member, Membership
from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import intact
from app.leaderboard.board import ranked
from app.models import queries
from app.models.columns import CODE
from app.models.games import IS_FINISHED, IS_LISTED, SavedGame
from app.models.players import player_of
from app.ways.way import Way
from app.web import labels

SHOWN = 3
# Every open table asks for its rivals, and building these statements costs more than running them.
_DEVICE, _CODE = bindparam("device", type_=String), bindparam("code", type_=CODE)


class Rival(NamedTuple):
    """A rival holds nothing else of their game, so that a scorecard can be cached by it."""

    id: int  # the player's
    name: str
    scores: tuple[int, ...]
    is_with_help: bool
    has_begun: bool = True
    is_to_beat: bool = False  # an opponent who has finished, whose total shows from the start

    @classmethod
    def of(cls, saved: SavedGame, name: str) -> "Rival":
        return cls(saved.player_id, name, saved.scores, labels.is_with_help(saved))

    @classmethod
    def in_duel(cls, duel: Duel) -> "Rival":
        if duel.theirs is None:
            return cls(duel.opponent_id, duel.name, (), is_with_help=False, has_begun=False)
        return cls.of(duel.theirs, duel.name)._replace(is_to_beat=duel.theirs.is_finished)


def rivals_in(device: str, way: Way, duels: Sequence[Duel]) -> tuple[Rival, ...]:
    """Opponents come first, then club-mates, and then strangers if the way to play shows them."""
    found = [Rival.in_duel(duel) for duel in duels]
    if queries.has_company(device, way.code):
        found += _club_mates(device, way.code, way.club_id)
        found += _others(device, way.code) if way.shows_strangers else []
    by_id: dict[int, Rival] = {}
    for rival in found:
        by_id.setdefault(rival.id, rival)
    return tuple(sorted(list(by_id.values())[:SHOWN]))  # by id, so that a row stays where it is


def _club_mates(device: str, code: RoundCode, club_id: int | None) -> list[Rival]:
    """The mates in that club or, with no club given, in any of the player's."""
    rows = db.session.execute(_mates_games(), {"device": device, "code": code})
    # A member with two browsers is shown once, and so is a player who is in two of the clubs.
    by_member = {mate: saved for saved, mate in rows if club_id in (None, mate.club_id)}
    names = {by_member[member]: member.shown_name for member in intact(by_member)}
    return [Rival.of(saved, names[saved]) for saved in intact(names)]


@cache
def _mates_games() -> Select[SavedGame, Member]:
    """The club-mates' games of a round. Those who began last come first."""
    mine = my_clubs.clubs_of(_DEVICE).where(Membership.is_confirmed)
    me = mine.with_only_columns(
        Member.club_id, Member.number, maintain_column_froms=True
    ).subquery()
    mate, hold = aliased(Member), aliased(Membership)
    return (
        select(SavedGame, mate)
        .join(hold, (hold.player_id == SavedGame.player_id) & hold.is_confirmed)
        .join(mate, (mate.club_id == hold.club_id) & (mate.number == hold.member_number))
        .join(me, (me.c.club_id == mate.club_id) & (me.c.number != mate.number))
        .where(SavedGame.code == _CODE, IS_LISTED, mate.left_at.is_(None))
        .order_by(SavedGame.id.desc(), mate.club_id.desc())
    )


def _others(device: str, code: RoundCode) -> list[Rival]:
    """Anyone's games of a round, as rivals. Those who began last come first."""
    which = {"device": device, "code": code}
    games = intact(s for query in _others_games() for s in db.session.scalars(query, which))
    return [Rival.of(s, s.player.shown_name) for s in sorted(games, key=lambda s: -s.id)]


@cache
def _others_games() -> list[Select[SavedGame]]:
    """The latest who are playing, and the best who have finished."""
    playing = select(SavedGame).filter_by(code=_CODE).where(~IS_FINISHED, IS_LISTED)
    return [
        query.where(SavedGame.player_id.is_distinct_from(player_of(_DEVICE)))
        .options(joinedload(SavedGame.player, innerjoin=True))
        .limit(SHOWN)
        for query in (playing.order_by(SavedGame.id.desc()), ranked(_CODE))
    ]
