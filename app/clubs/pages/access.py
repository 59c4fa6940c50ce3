"""Getting at a club by its link, as the visitor is allowed to."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import abort, flash, redirect, url_for
from flask_babel import _
from werkzeug import Response

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.notices import Notice
from app.database import now_ms, transaction
from app.models.players import Player
from app.web import limits, visitor


class NoSuchClub(Exception):
    """Its argument is the sentence that says why."""


def my_id() -> int | None:
    player = Player.of(visitor.device())
    return player.id if player else None


def read(token: str) -> Club:
    """An old link still leads members to their club, and nobody else."""
    if not (club := my_clubs.with_link(token)):
        raise NoSuchClub(_("No club has this link. Its club may have been closed."))
    if club.caught_up(now_ms()).token != token and not club.member_of(my_id()):
        raise NoSuchClub(_("This link has been renewed. Ask whoever sent it for the new one."))
    return club


@contextmanager
def changing(token: str) -> Iterator[Club]:
    limits.hit(limits.ROWS)
    with transaction():
        yield (club := read(token).with_past())
        # A change to who holds a place can let a score in, as when its player has just joined.
        club.hand_in_scores()
        Notice.clear_outdated(club)


@contextmanager
def managing(token: str) -> Iterator[Club]:
    with changing(token) as club:
        yield as_organiser(club)


def as_organiser(club: Club) -> Club:
    if club.member_of(my_id()) is not club.organiser:
        abort(403, _("Only the club’s organiser, %(name)s, can do that.", name=club.organiser.name))
    return club


def numbered(club: Club, number: int, *, must_be_present: bool = False) -> Member:
    member = club.members.get(number)
    if member is None or (must_be_present and not member.is_present):
        abort(404, _("That person is not in the club."))
    return member


def back_to(club: Club, message: str = "") -> Response:
    if message:
        flash(message)
    return redirect(url_for("clubs.show", token=club.token), 303)
