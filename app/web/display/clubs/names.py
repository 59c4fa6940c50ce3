"""What a club's members, rounds and deadlines are called."""

from collections.abc import Iterable
from datetime import UTC, datetime

from flask import url_for
from flask_babel import _

from app.play.clubs.club import Club, ClubRound
from app.play.clubs.ledger import Member
from app.web.plumbing.proxy import public_url


def member_name(member: Member) -> str:
    return member.name or _("A former member")


def member_names(members: Iterable[Member]) -> str:
    return ", ".join(map(member_name, members))


def round_title(club: Club, round: ClubRound) -> str:
    return _("%(club)s, week %(week)s", club=club.name, week=round.week)


def club_url(club: Club) -> str:
    return url_for("clubs.show", token=club.token)


def club_link(club: Club) -> str:
    return public_url("clubs.show", token=club.token)


def moment(ms: int) -> datetime:
    return datetime.fromtimestamp(ms / 1000, UTC)
