"""“That's me”: a member who arrives in another browser asks for their own place."""

from flask import abort
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.play.clubs import roster
from app.play.clubs.ledger import Ledger, Membership
from app.play.clubs.roster import ClubRefusal
from app.store import players
from app.store.clubs import of_player
from app.web.display import sentences
from app.web.pages.clubs.common import back_to, blueprint, editing, numbered
from app.web.plumbing import fields, visitor


@blueprint.post("/c/<token:token>/claim")
def claim(token: str) -> ResponseReturnValue:
    try:
        with editing(token) as (edit, _player_id):
            member = numbered(edit.ledger, fields.form.number("number"), must_be_present=True)
            player = players.find_or_create(edit.connection, visitor.device())
            of_player.ensure_below_limit(edit.connection, player.id, edit.ledger.club.id)
            edit.ledger = roster.claim(edit.ledger, player.id, member, edit.now)
    except ClubRefusal as refusal:
        abort(400, sentences.bad_input(refusal))
    return back_to(edit.ledger.club)


@blueprint.post("/c/<token:token>/claim/confirm")
def confirm_claim(token: str) -> ResponseReturnValue:
    with editing(token) as (edit, player_id):
        claim = _chosen_claim(edit.ledger)
        if claim is None:
            return back_to(edit.ledger.club, _("That request is no longer waiting."))
        _ensure_can_decide(edit.ledger, player_id, claim)
        edit.ledger = roster.confirm_claim(edit.ledger, claim)
        name = edit.ledger.members[claim.member].name
        players.name_if_unnamed(edit.connection, claim.player_id, name)
    return back_to(edit.ledger.club, _("Confirmed: that browser now plays as %(name)s.", name=name))


@blueprint.post("/c/<token:token>/claim/drop")
def drop_claim(token: str) -> ResponseReturnValue:
    """Refuse one, undo one that was confirmed, or take back one's own."""
    with editing(token) as (edit, player_id):
        claim = _chosen_claim(edit.ledger)
        if claim is None:
            return back_to(edit.ledger.club, _("That request is no longer waiting."))
        if claim.player_id != player_id:
            _ensure_can_decide(edit.ledger, player_id, claim)
        edit.ledger = roster.drop_claim(edit.ledger, claim)
    name = edit.ledger.members[claim.member].name
    return back_to(edit.ledger.club, _("That browser does not play as %(name)s.", name=name))


def _chosen_claim(ledger: Ledger) -> Membership | None:
    # The form names the member too, since the claimant may have changed their mind meanwhile.
    chosen = fields.form.number("player"), fields.form.number("number")
    return next(
        (each for each in roster.claims(ledger) if (each.player_id, each.member) == chosen), None
    )


def _ensure_can_decide(ledger: Ledger, player_id: int | None, claim: Membership) -> None:
    if not roster.can_decide(ledger, ledger.member_of(player_id), claim):
        abort(403, _("Only the organiser, or that member, can decide this."))
