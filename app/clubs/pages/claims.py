"""“That's me”: a member who arrives in another browser asks for their own place."""

from typing import NamedTuple

from flask import Blueprint, abort, redirect
from flask.typing import ResponseReturnValue
from flask_babel import _
from sqlalchemy import select
from sqlalchemy.orm import aliased

from app.clubs.models import my_clubs
from app.clubs.models.claims import Claim, claims_in, make_claim
from app.clubs.models.club import Club
from app.clubs.models.members import Membership
from app.clubs.models.notices import News, Notice, fate_of_score
from app.clubs.models.rounds import ClubRound
from app.clubs.models.week import Week
from app.clubs.pages import access
from app.clubs.pages.family_day import calling_club
from app.clubs.pages.forms import ClaimForm, MemberForm
from app.core.engine.code import RoundCode
from app.models.games import SavedGame
from app.web import links, visitor

blueprint = Blueprint("claims", __name__)


class WaitingScore(NamedTuple):
    round: ClubRound
    saved: SavedGame
    news: News  # what the claimant would be told if the claim were confirmed now


def waiting_score(club: Club, claim: Claim) -> WaitingScore | None:
    """The claimant's latest finished round of the club, from the week of the claim or since."""
    for week in (Week.latest(club), *reversed(Week.past(club))):
        if week.is_open or (week.round.closes_at or 0) > (claim.hold.claimed_at or 0):
            for saved in week.round.finished_in_time([claim.hold.player_id]):
                is_in = any(each.player_id == saved.player_id for each in week.round.results)
                return None if is_in else WaitingScore(week.round, saved, _news(week, saved, claim))
    return None


def _news(week: Week, saved: SavedGame, claim: Claim) -> News:
    if claim.member in week.results or (saved.is_aided and not week.round.counts_aided):
        return News.NOT_COUNTED
    return News.COUNTED if week.is_open else News.TOO_LATE


def to_answer(club: Club, player_id: int | None) -> list[Claim]:
    """The waiting claims that this player can confirm, or vouch for."""
    me = club.member_of(player_id)
    waiting = (claim for claim in claims_in(club) if not claim.hold.is_confirmed)
    return [claim for claim in waiting if claim.can_be_decided_by(me) or me in claim.witnesses]


def clubs_asking(device: str) -> list[Club]:
    """The player's clubs in which a claim is waiting for their answer."""
    claim = aliased(Membership)
    has_claim = select(claim).where(claim.club_id == Club.id, ~claim.is_confirmed).exists()
    return list(
        filter(_is_asking, my_clubs.with_rosters(my_clubs.clubs_of(device).where(has_claim)))
    )


def _is_asking(club: Club) -> bool:
    me = club.member_of(my_id := access.my_id())
    return any(me and me.number not in claim.hold.vouchers for claim in to_answer(club, my_id))


def to_undo(club: Club, player_id: int | None) -> list[Claim]:
    """Other players' confirmed claims that this player can undo."""
    me, confirmed = club.member_of(player_id), (c for c in claims_in(club) if c.hold.is_confirmed)
    return [c for c in confirmed if c.hold.player_id != player_id and c.can_be_decided_by(me)]


@blueprint.post("/c/<token:token>/claim")
def make(token: str) -> ResponseReturnValue:
    return access.back_to(_make(token, has_link=True))


@blueprint.post("/r/<round:code>/claim")
def make_from_daily(code: RoundCode) -> ResponseReturnValue:
    club = calling_club(code) or abort(404, _("That request is no longer waiting."))
    _make(club.token, has_link=False)
    return redirect(links.round_url(code) + "#family", 303)


def _make(token: str, *, has_link: bool) -> Club:
    with access.changing(token) as club:
        member = access.numbered(club, MemberForm.from_post().number.data)
        if not (member.can_be_claimed if has_link else member.is_present):
            abort(404, _("That person is not in the club."))
        player = my_clubs.admit(visitor.device(), club)
        make_claim(club, member, player.id, club.token if has_link else "")
        Notice.clear(club.id, player.id)
    return club


@blueprint.post("/c/<token:token>/claim/confirm")
def confirm(token: str) -> ResponseReturnValue:
    with access.changing(token) as club:
        if not (claim := _chosen(club)):
            return access.back_to(club, _("That request is no longer waiting."))
        if (me := club.member_of(access.my_id())) and me in claim.witnesses:
            claim.vouch(me)
            return access.back_to(club)
        _ensure_can_decide(claim)
        fate = "" if claim.hold.is_confirmed else fate_of_score(_confirm(club, claim))
    confirmed = _("Confirmed: that browser now plays as %(name)s.", name=claim.member.name)
    return access.back_to(club, f"{confirmed} {fate}".strip())


def _confirm(club: Club, claim: Claim) -> News:
    score = waiting_score(club, claim)
    news = score.news if score else News.CONFIRMED
    claim.confirm()
    Notice.send(club, [claim.hold.player_id], news)
    return news


@blueprint.post("/c/<token:token>/claim/drop")
def drop(token: str) -> ResponseReturnValue:
    """Refuse one, undo one that was confirmed, or take back one's own."""
    with access.changing(token) as club:
        if not (claim := _chosen(club)):
            return access.back_to(club, _("That request is no longer waiting."))
        if claim.hold.player_id != access.my_id():
            _ensure_can_decide(claim)
            Notice.send(club, [claim.hold.player_id], News.REFUSED)
        club.drop_claim(claim)
    return access.back_to(
        club, _("That browser does not play as %(name)s.", name=claim.member.name)
    )


def _chosen(club: Club) -> Claim | None:
    form = ClaimForm.from_post()
    claims = {(each.hold.player_id, each.member.number): each for each in claims_in(club)}
    return claims.get((form.player.data, form.number.data))


def _ensure_can_decide(claim: Claim) -> None:
    if not claim.can_be_decided_by(claim.club.member_of(access.my_id())):
        abort(403, _("Only the organiser, or that member, can decide this."))
