"""“That's me”: a member who arrives in another browser asks for their own place."""

from typing import NamedTuple

from flask import Blueprint, abort
from flask.typing import ResponseReturnValue
from flask_babel import _

from app.clubs import access, my_clubs
from app.clubs.club import Club
from app.clubs.forms import ClaimForm, MemberForm
from app.clubs.memberships import Membership
from app.clubs.notices import News, Notice, fate_of_score
from app.clubs.rounds import ClubRound
from app.models.games import SavedGame
from app.web import visitor

blueprint = Blueprint("claims", __name__, url_prefix="/c/<token:token>/claim")


class WaitingScore(NamedTuple):
    round: ClubRound
    saved: SavedGame
    news: News  # if the claim were confirmed now


def waiting_score(claim: Membership) -> WaitingScore | None:
    """The claimant's latest finished round of the club, from the week of the claim or since."""
    for round in (claim.club.latest, *reversed(claim.club.past)):
        if round.is_open or (round.closes_at or 0) > (claim.claimed_at or 0):
            for saved in round.finished_in_time([claim.player_id]):
                return WaitingScore(round, saved, _news(round, saved, claim))
    return None


def _news(round: ClubRound, saved: SavedGame, claim: Membership) -> News:
    if claim.member in round.by_member or (saved.is_aided and not round.counts_aided):
        return News.NOT_COUNTED
    return News.COUNTED if round.is_open else News.TOO_LATE


def to_answer(club: Club, player_id: int | None) -> list[Membership]:
    """The waiting claims that this player can confirm, or vouch for."""
    me = club.member_of(player_id)
    waiting = (claim for claim in club.claims if not claim.is_confirmed)
    return [claim for claim in waiting if claim.can_be_decided_by(me) or me in claim.witnesses]


def to_undo(club: Club, player_id: int | None) -> list[Membership]:
    others = (each for each in club.claims if each.is_confirmed and each.player_id != player_id)
    return [claim for claim in others if claim.can_be_decided_by(club.member_of(player_id))]


@blueprint.post("")
def make(token: str) -> ResponseReturnValue:
    with access.changing(token) as club:
        member = access.numbered(club, MemberForm.from_post().number.data)
        if not member.can_be_claimed:
            abort(404, _("That person is not in the club."))
        player = my_clubs.admit(visitor.device(), club)
        Membership.claim(member, player.id)
        Notice.clear(club.id, player.id)
    return access.back_to(club)


@blueprint.post("/confirm")
def confirm(token: str) -> ResponseReturnValue:
    with access.changing(token) as club:
        if not (claim := _chosen(club)):
            return access.back_to(club, _("That request is no longer waiting."))
        if (me := club.member_of(access.my_id())) and me in claim.witnesses:
            claim.vouch(me)
            return access.back_to(club)
        _ensure_can_decide(claim)
        fate = "" if claim.is_confirmed else fate_of_score(_confirm(claim))
    confirmed = _("Confirmed: that browser now plays as %(name)s.", name=claim.member.name)
    return access.back_to(club, f"{confirmed} {fate}".strip())


def _confirm(claim: Membership) -> News:
    score = waiting_score(claim)
    news = score.news if score else News.CONFIRMED
    claim.confirm()
    Notice.send(claim.club, [claim.player_id], news)
    return news


@blueprint.post("/drop")
def drop(token: str) -> ResponseReturnValue:
    """Refuse one, undo one that was confirmed, or take back one's own."""
    with access.changing(token) as club:
        if not (claim := _chosen(club)):
            return access.back_to(club, _("That request is no longer waiting."))
        if claim.player_id != access.my_id():
            _ensure_can_decide(claim)
            Notice.send(club, [claim.player_id], News.REFUSED)
        name = claim.member.name
        claim.drop()
    return access.back_to(club, _("That browser does not play as %(name)s.", name=name))


def _chosen(club: Club) -> Membership | None:
    form = ClaimForm.from_post()
    chosen = form.player.data, form.number.data
    return next((c for c in club.claims if (c.player_id, c.member_number) == chosen), None)


def _ensure_can_decide(claim: Membership) -> None:
    if not claim.can_be_decided_by(claim.club.member_of(access.my_id())):
        abort(403, _("Only the organiser, or that member, can decide this."))
