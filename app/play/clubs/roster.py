"""Changing who is in a club: joining, leaving, names, claims to a place, and merging two."""

import unicodedata
from collections import Counter
from itertools import count

from app.engine.refusals import BadInput
from app.play.clubs.club import MAX_MEMBERS
from app.play.clubs.ledger import Ledger, Member, Membership, standing_results
from app.play.clubs.points import Tally
from app.play.clubs.schedule import WEEK_MS

MAX_CLAIMS = 3  # waiting for one member's place
CLAIM_LIFETIME_MS = 2 * WEEK_MS  # so that claims which nobody answers do not block new ones


class ClubRefusal(BadInput):
    """A change that a club's rules or limits do not allow."""


class NameTaken(Exception):
    def __init__(self, member: Member) -> None:
        self.member = member


def join(ledger: Ledger, player_id: int, name: str, now: int) -> Ledger:
    """Someone who was a member before gets their old place back."""
    if ledger.member_of(player_id):
        return ledger
    if holder := named(ledger, name):
        raise NameTaken(holder)
    _ensure_room(ledger)
    before = ledger.memberships.get(player_id)
    if before and before.is_confirmed:
        return _with_member(ledger, Member(before.member, name, now))
    member = Member(max(ledger.members, default=0) + 1, name, now, not ledger.members)
    return _with_membership(_with_member(ledger, member), Membership(player_id, member.number))


def leave(ledger: Ledger, member: Member, now: int, is_removed: bool = False) -> Ledger:
    gone = member._replace(left_at=now, is_removed=is_removed, is_organiser=False)
    return _with_member(ledger, gone) if member.is_present else ledger


def put_back(ledger: Ledger, member: Member) -> Ledger:
    if not can_put_back(ledger, member):
        return ledger
    _ensure_room(ledger)
    names = (member.name if n == 1 else f"{member.name} ({n})" for n in count(1))
    name = next(name for name in names if not named(ledger, name or ""))
    back = member._replace(name=name, left_at=None, is_removed=False)
    # Naming the organiser first keeps an earlier joiner from taking over by default.
    return _with_member(hand_over(ledger, ledger.organiser), back)


def can_put_back(ledger: Ledger, member: Member) -> bool:
    holders = (each.member for each in ledger.memberships.values() if each.is_confirmed)
    return member.is_removed and member.number in holders


def hand_over(ledger: Ledger, member: Member) -> Ledger:
    members = {n: m._replace(is_organiser=n == member.number) for n, m in ledger.members.items()}
    return ledger._replace(members=members)


def named(ledger: Ledger, name: str) -> Member | None:
    key = name_key(name)
    return next((each for each in ledger.present if name_key(each.name or "") == key), None)


def name_key(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def rename(ledger: Ledger, member: Member, name: str) -> Ledger:
    holder = named(ledger, name)
    if holder and holder.number != member.number:
        raise NameTaken(holder)
    return _with_member(ledger, member._replace(name=name))


def claim(ledger: Ledger, player_id: int, member: Member, now: int) -> Ledger:
    mine = ledger.membership(player_id)
    if mine and (mine.is_confirmed or mine.member == member.number):
        return ledger
    for each in waiting_claims(ledger):
        if now - (each.claimed_at or 0) > CLAIM_LIFETIME_MS:
            ledger = drop_claim(ledger, each)
    if sum(each.member == member.number for each in waiting_claims(ledger)) >= MAX_CLAIMS:
        raise ClubRefusal("Too many people have asked for that place. Ask the organiser to look.")
    return _with_membership(ledger, Membership(player_id, member.number, now, is_confirmed=False))


def waiting_claims(ledger: Ledger) -> list[Membership]:
    return [each for each in claims(ledger) if not each.is_confirmed]


def claims(ledger: Ledger) -> list[Membership]:
    """Those waiting, and those that were confirmed and can be undone."""
    live = [each for each in ledger.memberships.values() if ledger.membership(each.player_id)]
    holders = Counter(each.member for each in live if each.is_confirmed)
    return [
        each for each in live if each.claimed_at and holders[each.member] > int(each.is_confirmed)
    ]


def can_decide(ledger: Ledger, me: Member | None, claim: Membership) -> bool:
    """The organiser, or the member whose place it is."""
    return me is not None and me.number in (ledger.organiser.number, claim.member)


def confirm_claim(ledger: Ledger, claim: Membership) -> Ledger:
    return _with_membership(ledger, claim._replace(is_confirmed=True))


def drop_claim(ledger: Ledger, claim: Membership) -> Ledger:
    return _without_membership(ledger.without_open_result(claim.player_id), claim.player_id)


def merge(ledger: Ledger, member: Member, into: Member) -> Ledger:
    """The ledger must hold every result and tally of both."""
    old, new = member.number, into.number
    results = tuple(r._replace(member=new) if r.member == old else r for r in ledger.results)
    tallies = {key: each for key, each in ledger.tallies.items() if key[1] not in (old, new)}
    for result in standing_results(each for each in results if each.member == new):
        if result.points:
            tallies.setdefault((result.season, new), Tally())[result.points] += 1
    memberships = {
        player: each._replace(member=new) if each.member == old else each
        for player, each in ledger.memberships.items()
    }
    both = into._replace(
        joined_at=min(into.joined_at, member.joined_at),
        is_organiser=into.is_present and ledger.organiser.number in (old, new),
    )
    # The empty place stays, so that an old form cannot name someone else by its number.
    empty = Member(old, None, member.joined_at, left_at=member.left_at or member.joined_at)
    members = {**ledger.members, new: both, old: empty}
    return ledger._replace(
        members=members, memberships=memberships, results=results, tallies=tallies
    )


def merge_players(ledger: Ledger, player_id: int, into: int) -> Ledger:
    """Two players have become one, who keeps the better of their holds on the club."""
    held = [ledger.memberships[each] for each in (into, player_id) if each in ledger.memberships]
    kept, *other = sorted(
        held, key=lambda m: (not ledger.member_of(m.player_id), not m.is_confirmed)
    )
    for each in other:
        if each.is_confirmed and kept.is_confirmed and each.member != kept.member:
            ledger = merge(ledger, ledger.members[each.member], ledger.members[kept.member])
        if each.is_confirmed and each.claimed_at is None:
            kept = kept._replace(claimed_at=None)
    results = (
        r._replace(player_id=into) if r.player_id == player_id else r for r in ledger.results
    )
    ledger = _without_membership(ledger._replace(results=tuple(results)), player_id)
    return _with_membership(ledger, kept._replace(player_id=into))


def _ensure_room(ledger: Ledger) -> None:
    if len(ledger.present) >= MAX_MEMBERS:
        raise ClubRefusal(
            "This club is full: it can have up to %(most)s members.", most=MAX_MEMBERS
        )


def _with_member(ledger: Ledger, member: Member) -> Ledger:
    return ledger._replace(members={**ledger.members, member.number: member})


def _with_membership(ledger: Ledger, membership: Membership) -> Ledger:
    return ledger._replace(memberships={**ledger.memberships, membership.player_id: membership})


def _without_membership(ledger: Ledger, player_id: int) -> Ledger:
    others = {player: each for player, each in ledger.memberships.items() if player != player_id}
    return ledger._replace(memberships=others)
