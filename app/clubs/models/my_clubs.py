"""A player's clubs: reading them cheaply, and the changes to a player that reach into each."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import (
    BindParameter,
    Select,
    Text,
    bindparam,
    delete,
    func,
    select,
    type_coerce,
    update,
)

from app.clubs.models.club import Club
from app.clubs.models.members import Member, Membership
from app.clubs.models.notices import News, Notice
from app.clubs.models.roster import ClubRefusal
from app.clubs.models.rounds import ClubRound, Result
from app.clubs.models.week import Week
from app.core.engine.code import RoundCode
from app.database import db, now_ms
from app.database.model import Damaged, intact
from app.models import queries
from app.models.games import SavedGame
from app.models.players import Player, drop_twins, player_of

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


_EVERY = clubs_of(bindparam("device"))


def every(device: str) -> list[Club]:
    return intact(db.session.scalars(_EVERY, {"device": device}).unique())


def with_link(token: str) -> Club | None:
    """The club that has this link, or once had it."""
    had_it = select(Club).where(type_coerce(Club.old_tokens, Text).contains(token))
    return db.session.scalar(select(Club).filter_by(token=token)) or db.session.scalar(had_it)


def readable_with_link(token: str) -> Club | None:
    clubs = _readable(list(db.session.scalars(select(Club).filter_by(token=token))))
    return next(iter(clubs), None)


def caught_up(device: str) -> list[Club]:
    return _readable(every(device))


def open_weeks(device: str) -> dict[Week, bool]:
    """The open week of each of the player's clubs, with whether it is waiting for them."""
    weeks = (Week(club, club.rounds_from_latest()[-1]) for club in every(device))
    return {week: not _has_played(device, week.round) for week in weeks}


def _has_played(device: str, round: ClubRound) -> bool:
    handed_in = clubs_of(device).join(
        Result, (Result.club_id == Club.id) & (Result.member_number == Member.number)
    )
    handed_in = handed_in.where(Club.id == round.club_id, Result.round_number == round.number)
    return queries.has_finished(device, round.code) or bool(db.session.scalar(handed_in))


def week_of(device: str, code: RoundCode) -> Week | None:
    return weeks_of(device, [code]).get(code)


def weeks_of(device: str, codes: Collection[RoundCode]) -> dict[RoundCode, Week]:
    """Those of the rounds that are, or were, rounds of the player's clubs."""
    if not (clubs := {club.id: club for club in every(device)}):
        return {}
    rounds = [round for club in clubs.values() for round in club.rounds_from_latest()]
    theirs = ClubRound.club_id.in_(clubs) & ClubRound.code.in_(codes)
    rounds += intact(db.session.scalars(select(ClubRound).where(theirs)))
    return {each.code: Week(clubs[each.club_id], each) for each in rounds if each.code in codes}


def admit(device: str, club: Club | None = None) -> Player:
    """The player who is to found, join or claim a place in a club, if they have room for it."""
    player = Player.get_or_create(device)
    others = _HELD.where(Membership.player_id == player.id, Club.id != (club.id if club else 0))
    if len(db.session.scalars(others.with_only_columns(Club.id)).all()) >= MAX_CLUBS:
        raise ClubRefusal("You can be in up to %(most)s clubs. Leave one first.", most=MAX_CLUBS)
    return player


class Names:
    """What a player calls others: by their name in a club that they share, or else in public."""

    def __init__(self, device: str, player_ids: Collection[int]) -> None:
        self.mates = _mates(device, player_ids) if player_ids else {}

    def __getitem__(self, player: Player) -> str:
        return (self.mates.get(player.id) or player).shown_name


def _mates(device: str, player_ids: Collection[int]) -> dict[int, Member]:
    mine = clubs_of(device).where(Membership.is_confirmed)
    club_ids = mine.with_only_columns(Club.id).correlate(None)
    query = (
        select(Membership.player_id, Member)
        .join(Member, ITS_MEMBER & Member.left_at.is_(None))
        .where(Membership.is_confirmed, Membership.club_id.in_(club_ids))
        .where(Membership.player_id.in_(player_ids), Membership.player_id != player_of(device))
        .order_by(Membership.club_id.desc())
    )
    return {player_id: mate for player_id, mate in db.session.execute(query) if intact([mate])}


def name_question(device: str) -> str:
    """The cookie's key for having been asked for a public name.

    A club's member is asked whatever they said before joining, since they may expect the name that
    they gave the club to be shown to everyone.
    """
    return "asked_public_name" if every(device) else "asked_name"


def hand_in(saved: SavedGame) -> None:
    """Give a finished game's score to any club whose round it is."""
    for club in intact(_ever_in(saved.player_id)):
        stored = select(ClubRound.number).filter_by(club_id=club.id, code=saved.code)
        if saved.code in (r.code for r in club.rounds_from_latest()) or db.session.scalar(stored):
            with suppress(Damaged):
                club.caught_up(now_ms()).hand_in(saved)


def withdraw(saved: SavedGame) -> None:
    """Take back this game's score, where its round is still open."""
    for club in _readable(_ever_in(saved.player_id)):
        if club.latest.code == saved.code:
            club.latest.withdraw(saved.player_id)
            club.hand_in_scores()


def settle_merge(player_id: int, into: int) -> None:
    for club in _readable(_ever_in(player_id, into)):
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
    for club in _readable(_ever_in(player_id)):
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


def _ever_in(*player_ids: int) -> list[Club]:
    held = select(Membership.club_id).where(Membership.player_id.in_(player_ids))
    return list(db.session.scalars(select(Club).where(Club.id.in_(held))))


def _readable(clubs: list[Club]) -> list[Club]:
    found = []
    for club in clubs:
        with suppress(Damaged):
            found.append(club.caught_up(now_ms()))
    return found
