"""A player's clubs: finding them, and the changes to a player that reach into each."""

from contextlib import suppress

from sqlalchemy import (
    BindParameter,
    Select,
    Text,
    delete,
    func,
    select,
    type_coerce,
    update,
)
from sqlalchemy.orm import selectinload

from app.clubs.models.club import Club
from app.clubs.models.members import Member, Membership
from app.clubs.models.notices import News, Notice
from app.clubs.models.roster import ClubRefusal
from app.database import db, now_ms
from app.database.model import Damaged
from app.database.snapshots import once_per_snapshot
from app.models.games import SavedGame
from app.models.players import DEVICE, Player, drop_twins, player_of

MAX_CLUBS = 20

ITS_MEMBER = (Member.club_id == Membership.club_id) & (Member.number == Membership.member_number)
_IS_RETURNING = ~Membership.is_confirmed & ~Member.is_removed & Member.name.is_not(None)
_IS_LIVE = Member.left_at.is_(None) | _IS_RETURNING  # as `Roster.membership` has it
_HELD = select(Club).join(Membership).join(Member, ITS_MEMBER & _IS_LIVE)


def clubs_of(device: str | BindParameter[str]) -> Select[Club]:
    # Anyone can make a claim, so one that is waiting is told nothing once the link is renewed.
    may_know = Membership.is_confirmed | (Membership.token == Club.token)
    return _HELD.where(Membership.player_id == player_of(device), may_know).order_by(
        Member.joined_at
    )


_ANY = clubs_of(DEVICE).with_only_columns(Club.id).order_by(None).limit(1)


@once_per_snapshot
def is_in_any(device: str) -> bool:
    return db.session.scalar(_ANY, {"device": device}) is not None


def with_rosters(clubs: Select[Club]) -> list[Club]:
    """Those of the clubs whose members can be read. Any number of them takes three statements."""
    found = []
    loading = selectinload(Club.members), selectinload(Club.memberships)
    for club in db.session.scalars(clubs.options(*loading)).unique():
        with suppress(Damaged):
            found.append(club.with_roster(now_ms()))
    return found


def with_link(token: str) -> Club | None:
    """The club that has this link, or once had it."""
    had_it = select(Club).where(type_coerce(Club.old_tokens, Text).contains(token))
    return db.session.scalar(select(Club).filter_by(token=token)) or db.session.scalar(had_it)


def readable_with_link(token: str) -> Club | None:
    return next(iter(with_rosters(select(Club).filter_by(token=token))), None)


def admit(device: str, club: Club | None = None) -> Player:
    """The player who is to found, join or claim a place in a club, if they have room for it."""
    player = Player.get_or_create(device)
    others = _HELD.where(Membership.player_id == player.id, Club.id != (club.id if club else 0))
    if len(db.session.scalars(others.with_only_columns(Club.id)).all()) >= MAX_CLUBS:
        raise ClubRefusal("You can be in up to %(most)s clubs. Leave one first.", most=MAX_CLUBS)
    return player


def name_question(device: str) -> str:
    """The cookie's key for having been asked for a public name.

    A club's member is asked whatever they said before joining, since they may expect the name that
    they gave the club to be shown to everyone.
    """
    return "asked_public_name" if is_in_any(device) else "asked_name"


def withdraw(saved: SavedGame) -> None:
    """Take back this game's score, where its round is still open."""
    for club in _ever_in(saved.player_id):
        if club.latest.code == saved.code:
            club.latest.withdraw(saved.player_id)
            club.hand_in_scores()


def settle_merge(player_id: int, into: int) -> None:
    for club in _ever_in(player_id, into):
        with suppress(Damaged):
            club.merge_players(player_id, into)
    drop_twins(Membership, player_id, into)  # only a damaged club still has any
    drop_twins(Notice, player_id, into)


def leave(club: Club, member: Member, news: News, by: int | None) -> None:
    """Tell the member's browsers, but for the player `by`, and whoever takes over the club."""
    was_organiser = member is club.organiser
    Notice.send(club, (each for each in club.holders(member) if each != by), news)
    member.leave(is_removed=news is News.REMOVED)
    if not club.present:
        club.close()
    elif was_organiser:
        Notice.send(club, club.holders(club.organiser), News.ORGANISER)


def forget(player_id: int) -> None:
    """Empty each place that this player holds."""
    for club in _ever_in(player_id):
        if member := club.member_of(player_id):
            leave(club, member, News.LEFT, by=player_id)
    # The rest loads no club, so that damage cannot stop it.
    holds = select(Membership).filter_by(player_id=player_id)
    theirs = holds.where(ITS_MEMBER, Membership.is_confirmed).exists()
    left_at = func.coalesce(Member.left_at, now_ms())
    db.session.execute(
        update(Member)
        .where(theirs)
        .values(name=None, left_at=left_at, is_organiser=False, is_removed=False)
    )
    is_empty = ~Club.members.any(Member.left_at.is_(None))
    db.session.execute(delete(Club).where(Club.memberships.any(player_id=player_id), is_empty))


def ever_held_by(*player_ids: int | BindParameter[int]) -> Select[Club]:
    held = select(Membership.club_id).where(Membership.player_id.in_(player_ids))
    return select(Club).where(Club.id.in_(held))


def _ever_in(*player_ids: int) -> list[Club]:
    """Those of the clubs that can be read, once they have caught up."""
    found = []
    for club in db.session.scalars(ever_held_by(*player_ids)).all():
        with suppress(Damaged):
            found.append(club.caught_up(now_ms()).with_past())
    return found
