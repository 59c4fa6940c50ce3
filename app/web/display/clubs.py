"""Clubs: the list of a player's own, and one club's page."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from flask import url_for

from app.engine.code import RoundCode
from app.play import clubs
from app.play.clubs import Club, Progress
from app.store.clubs import Member, Membership
from app.web.display import links
from app.web.display.sharing import qr_code
from app.web.plumbing.proxy import public_url

PAST_ROUNDS = 20  # that the page lists


@dataclass(frozen=True, kw_only=True)
class ClubLink:
    url: str
    name: str
    is_waiting: bool

    @classmethod
    def of(cls, membership: Membership) -> "ClubLink":
        club = membership.club
        url = url_for("clubs.show", token=club.token)
        return cls(url=url, name=club.name, is_waiting=membership.is_waiting)


@dataclass(frozen=True, kw_only=True)
class MyClubs:
    """What a round's page says of the visitor's clubs."""

    url: str  # empty if they have none
    is_waiting: bool  # another round than this one
    playing_for: ClubLink | None

    @classmethod
    def of(cls, mine: Sequence[Membership], code: RoundCode) -> "MyClubs":
        here = next((ClubLink.of(each) for each in mine if each.club.current.code == code), None)
        is_waiting = any(each.is_waiting and each.club.current.code != code for each in mine)
        url = ClubLink.of(mine[0]).url if len(mine) == 1 else url_for("clubs.index")
        return cls(url=url if mine else "", is_waiting=is_waiting, playing_for=here)


@dataclass(frozen=True, kw_only=True)
class ClubForm:
    """What was typed to found, join or change a club, and what was wrong with it."""

    name: str = ""
    club: str = ""
    is_weekly: bool = True
    counts_aided: bool = False
    error: str = ""


@dataclass(frozen=True, kw_only=True)
class MemberProgress:
    name: str
    is_me: bool
    progress: Progress | None


@dataclass(frozen=True, kw_only=True)
class Standing:
    place: int
    name: str
    is_me: bool
    points: int


@dataclass(frozen=True, kw_only=True)
class PastRound:
    url: str
    number: int
    winners: tuple[str, ...]
    total: int | None


@dataclass(frozen=True, kw_only=True)
class ClubPage:
    club: Club
    me: Member | None
    members: tuple[Member, ...]  # the organiser first
    form: ClubForm
    link: str
    qr_code: str
    round_url: str
    next_opens: datetime | None
    progress: tuple[MemberProgress, ...]
    standings: tuple[Standing, ...]
    past: tuple[PastRound, ...]


def rounds_shown(club: Club) -> range:
    latest = club.current.number
    return range(max(1, min(club.season_from, latest - PAST_ROUNDS)), latest + 1)


def club_page(
    club: Club,
    members: Sequence[Member],
    progress_by_member: Mapping[str, Mapping[int, Progress]],
    form: ClubForm,
) -> ClubPage:
    rounds = [club.round(number) for number in rounds_shown(club)]
    totals = {
        each.number: clubs.totals(club, each, progress_by_member[str(each.code)]) for each in rounds
    }
    link, opens = public_url("clubs.show", token=club.token), club.next_opens_at
    now = progress_by_member[str(club.current.code)]
    rows = [
        MemberProgress(name=m.player.shown_name, is_me=m.is_me, progress=now.get(m.player.id))
        for m in members
    ]
    return ClubPage(
        club=club,
        me=next((member for member in members if member.is_me), None),
        members=tuple(members),
        form=form,
        link=link,
        qr_code=qr_code(link),
        round_url=links.round_url(club.current.code),
        next_opens=datetime.fromtimestamp(opens / 1000, UTC) if opens else None,
        progress=tuple(sorted(rows, key=_furthest_first)),
        standings=_standings(members, [clubs.points(totals[number]) for number in club.season]),
        past=tuple(
            _past(each, totals[each.number], members) for each in rounds[-2::-1][:PAST_ROUNDS]
        ),
    )


def _furthest_first(row: MemberProgress) -> tuple[int, bool, int]:
    progress = row.progress
    return (-progress.thru, progress.is_aided, progress.total or 0) if progress else (1, False, 0)


def _standings(
    members: Sequence[Member], rounds: Sequence[Mapping[int, int]]
) -> tuple[Standing, ...]:
    earned = {member: clubs.season_points(member.player.id, rounds) for member in members}
    ranked = sorted(earned.values(), reverse=True)
    return tuple(
        Standing(
            place=ranked.index(points) + 1,
            name=member.player.shown_name,
            is_me=member.is_me,
            points=points,
        )
        for member, points in sorted(earned.items(), key=lambda each: -each[1])
    )


def _past(
    round: clubs.ClubRound, totals: Mapping[int, int], members: Sequence[Member]
) -> PastRound:
    best = min(totals.values(), default=None)
    winners = [m.player for m in members if m.player.id in totals and totals[m.player.id] == best]
    url = url_for("leaderboard.show", code=round.code)
    return PastRound(
        url=url,
        number=round.number,
        winners=tuple(winner.shown_name for winner in winners),
        total=best,
    )
