"""A claim asks for a member's place, for someone who has come back in another browser."""

from typing import NamedTuple

from app.clubs.models.members import Member, Membership
from app.clubs.models.roster import ClubRefusal, Roster
from app.clubs.rules.schedule import WEEK_MS
from app.database import now_ms

MAX_CLAIMS = 3  # waiting for one member's place
CLAIM_LIFETIME_MS = 2 * WEEK_MS  # so that claims which nobody answers do not block new ones


class Claim(NamedTuple):
    club: Roster
    hold: Membership

    @property
    def member(self) -> Member:
        return self.club.members[self.hold.member_number]

    @property
    def has_lapsed(self) -> bool:
        is_waiting = not (self.hold.is_confirmed or self.hold.due_at)
        return is_waiting and now_ms() - (self.hold.claimed_at or 0) > CLAIM_LIFETIME_MS

    def can_be_decided_by(self, member: Member | None) -> bool:
        return member in (self.club.organiser, self.member)

    def confirm(self) -> None:
        self.hold.is_confirmed, self.hold.due_at = True, None
        if not self.member.is_present:
            self.club.put_back(self.member)

    @property
    def witnesses(self) -> list[Member]:
        """An organiser who has lost their browser has nobody above them, so the others vouch.

        Joining after the claim gives no say, or anyone could make a majority.
        """
        if self.hold.is_confirmed or self.member is not self.club.organiser:
            return []
        claimed_at = self.hold.claimed_at or 0
        return [each for each in self.club.present[1:] if each.joined_at <= claimed_at]

    @property
    def vouchers_lacking(self) -> int:
        vouching = sum(each.number in self.hold.vouchers for each in self.witnesses)
        return max(0, len(self.witnesses) // 2 + 1 - vouching)

    def vouch(self, member: Member) -> None:
        self.hold.vouchers = tuple(sorted({*self.hold.vouchers, member.number}))
        if not (self.vouchers_lacking or self.hold.due_at):
            self.hold.due_at = now_ms() + WEEK_MS

    def is_due(self, now: int) -> bool:
        due_at = self.hold.due_at
        return due_at is not None and due_at <= now and not self.vouchers_lacking


def claims_in(club: Roster) -> list[Claim]:
    """The claims that are waiting, and those that were confirmed and can be undone."""
    claimed = (hold for hold in club.memberships if hold.claimed_at)
    claims = (Claim(club, hold) for hold in claimed if hold is club.membership(hold.player_id))
    return [each for each in claims if set(club.holders(each.member)) - {each.hold.player_id}]


def make_claim(club: Roster, member: Member, player_id: int, token: str) -> None:
    """`token` is that of the link by which the player came, or empty if they have none."""
    if mine := club.membership(player_id):
        mine.token = token or mine.token
        if mine.is_confirmed or mine.member_number == member.number:
            return
    if player_id in club.holders(member):  # this is the very browser that left
        club.put_back(member)
        return
    club.drop_waiting_claims(player_id)
    for claim in claims_in(club):
        if claim.has_lapsed:
            club.memberships.remove(claim.hold)
    if sum(not each.is_confirmed for each in club.holds_on(member)) >= MAX_CLAIMS:
        raise ClubRefusal("Too many people have asked for that place. Ask the organiser to look.")
    hold = Membership(player_id=player_id, member_number=member.number, token=token)
    hold.claimed_at, hold.is_confirmed = now_ms(), False
    club.memberships.append(hold)
