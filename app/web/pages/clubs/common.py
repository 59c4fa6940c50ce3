"""What the routes of a club share."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from flask import Blueprint, abort, flash, redirect, request
from flask_babel import _
from werkzeug import Response

from app.play import names
from app.play.clubs.club import Club
from app.play.clubs.ledger import Ledger, Member
from app.store import players
from app.store.clubs import ledgers
from app.store.clubs.ledgers import Edit, NoSuchClub
from app.web.display.clubs.names import club_url
from app.web.plumbing import fields, limits, visitor

blueprint = Blueprint("clubs", __name__)


def my_id() -> int | None:
    player = players.find(visitor.device())
    return player.id if player else None


@contextmanager
def editing(token: str, with_history_of: Collection[int] = ()) -> Iterator[tuple[Edit, int | None]]:
    """The edit, and the visitor's player. A link that has been renewed works only for members."""
    limits.hit(limits.ROWS)
    player_id = my_id()
    with ledgers.editing(token, with_history_of) as edit:
        if token != edit.ledger.club.token and not edit.ledger.membership(player_id):
            raise NoSuchClub
        yield edit, player_id


@contextmanager
def editing_as_organiser(token: str, with_history_of: Collection[int] = ()) -> Iterator[Edit]:
    with editing(token, with_history_of) as (edit, player_id):
        ensure_organiser(edit.ledger, player_id)
        yield edit


def ensure_organiser(ledger: Ledger, player_id: int | None) -> None:
    if ledger.member_of(player_id) != ledger.organiser:
        abort(
            403, _("Only the club’s organiser, %(name)s, can do that.", name=ledger.organiser.name)
        )


def chosen_member(ledger: Ledger) -> Member:
    if "member" in request.form and "number" not in request.form:  # as released: a player's id
        held = ledger.memberships.get(fields.form.number("member"))
        return numbered(ledger, held.member if held else 0)
    return numbered(ledger, fields.form.number("number"))


def numbered(ledger: Ledger, number: int, must_be_present: bool = False) -> Member:
    member = ledger.members.get(number)
    if member is None or (must_be_present and not member.is_present):
        abort(404, _("That person is not in the club."))
    return member


def required_name(text: str, longest: int = names.MAX_LENGTH) -> str:
    if name := names.tidy(text, longest):
        return name
    raise names.BadName("A name is needed.")


def back_to(club: Club, message: str = "") -> Response:
    if message:
        flash(message)
    return redirect(club_url(club), 303)
