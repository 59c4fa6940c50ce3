"""The friends on a scorecard: up to three others who are playing the same round."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sqlalchemy import Integer, Select, bindparam, select
from sqlalchemy.orm import defer

from app.challenges.duels import Duel
from app.clubs.models.mates import my_places
from app.clubs.models.members import Member, Membership
from app.clubs.models.my_clubs import ITS_MEMBER
from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import intact
from app.leaderboard.board import games_among, ranked
from app.models.games import IS_FINISHED, IS_LISTED, ROUND, SavedGame
from app.models.players import MY_ID
from app.ways.way import Way
from app.web import labels

SHOWN = 3
CANDIDATES = 8  # more than are shown, since some prove to be of people who are not in the club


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
    found = [Rival.in_duel(duel) for duel in duels] + _club_mates(device, way.code, way.club_id)
    found += _others(device, way.code) if way.shows_strangers else []
    by_id: dict[int, Rival] = {}
    for rival in found:
        by_id.setdefault(rival.id, rival)
    return tuple(sorted(list(by_id.values())[:SHOWN]))  # by id, so that a row stays where it is


def _club_mates(device: str, code: RoundCode, club_id: int | None) -> list[Rival]:
    """The mates in that club or, with no club given, in any of the player's."""
    which = {"device": device, "code": code, "club": club_id or 0}
    rows = db.session.execute(_mates_games(), which)
    # A member with two browsers is shown once, and so is a player who is in two of the clubs.
    by_member = {mate: saved for saved, mate in rows}
    names = {by_member[member]: member.shown_name for member in intact(by_member)}
    return [Rival.of(saved, names[saved]) for saved in intact(names)]


@cache
def _mates_games() -> Select[SavedGame, Member]:
    """The games of the club-mates who began the round last, the latest first.

    There may be a thousand mates, so the candidates are found from indexes alone.
    """
    me, club = my_places(), bindparam("club", type_=Integer)
    is_mates = (
        (Membership.club_id == me.c.club_id)
        & (Membership.member_number != me.c.number)
        & ((club == 0) | (me.c.club_id == club))
    )
    is_theirs = Membership.player_id == SavedGame.player_id
    ids = select(SavedGame.id).filter_by(code=ROUND).where(SavedGame.counts).distinct()
    ids = ids.join(Membership, is_theirs).join(me, is_mates).order_by(SavedGame.id.desc())
    return (
        select(SavedGame, Member)
        .join(Membership, is_theirs & Membership.is_confirmed)
        .join(Member, ITS_MEMBER & Member.left_at.is_(None))
        .where(SavedGame.id.in_(ids.limit(CANDIDATES).correlate(None)), IS_LISTED)
        .where(select(me).where(is_mates).exists())
        .options(defer(SavedGame.analyses))
        .order_by(SavedGame.id.desc(), Member.club_id.desc())
    )


def _others(device: str, code: RoundCode) -> list[Rival]:
    """Anyone's games of a round, as rivals. Those who began last come first."""
    games = intact(db.session.scalars(_others_games(), {"device": device, "code": code}))
    return [Rival.of(saved, saved.player.shown_name) for saved in games]


@cache
def _others_games() -> Select[SavedGame]:
    """The latest who are playing, and the best who have finished."""
    playing = select(SavedGame).filter_by(code=ROUND).where(~IS_FINISHED, IS_LISTED)
    parts = (
        games.where(SavedGame.player_id.is_distinct_from(MY_ID)).limit(SHOWN)
        for games in (playing.order_by(SavedGame.id.desc()), ranked(ROUND))
    )
    return games_among(*parts).order_by(SavedGame.id.desc())
