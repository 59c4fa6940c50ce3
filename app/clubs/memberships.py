"""A player's hold on a place in a club. Until it is confirmed, it is a claim."""

from typing import TYPE_CHECKING, Self

from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.clubs.members import ClubId, ClubRefusal, Member
from app.clubs.schedule import WEEK_MS
from app.database import now_ms
from app.database.model import Damaged, Model, Time
from app.models.columns import NUMBERS
from app.models.players import PlayerId

if TYPE_CHECKING:
    from app.clubs.club import Club

MAX_CLAIMS = 3  # waiting for one member's place
CLAIM_LIFETIME_MS = 2 * WEEK_MS  # so that claims which nobody answers do not block new ones


class Membership(Model):
    """A member has one for each of their unjoined browsers."""

    __tablename__ = "club_memberships"

    club_id: Mapped[ClubId]
    player_id: Mapped[PlayerId] = mapped_column(primary_key=True)
    member_number: Mapped[int] = mapped_column("member", primary_key=True)
    claimed_at: Mapped[Time | None]  # None for the player who joined
    is_confirmed: Mapped[bool]
    token: Mapped[str] = mapped_column(default="", server_default="")  # of the claim's link
    # For a claim on the organiser's place: who has vouched, and when it is to take effect.
    vouchers: Mapped[tuple[int, ...]] = mapped_column(NUMBERS, default=(), server_default="")
    due_at: Mapped[Time | None]

    club: Mapped["Club"] = relationship(back_populates="memberships")

    @classmethod
    def claim(cls, member: Member, player_id: int) -> None:
        club = member.club
        if mine := club.membership(player_id):
            mine.token = club.token
            if mine.is_confirmed or mine.member is member:
                return
        if player_id in member.holders:  # it is the browser that left
            member.put_back()
            return
        club.drop_waiting_claims(player_id)
        for claim in club.claims:
            if claim.has_lapsed:
                claim.drop()
        if sum(not each.is_confirmed for each in member.holds) >= MAX_CLAIMS:
            raise ClubRefusal(
                "Too many people have asked for that place. Ask the organiser to look."
            )
        claim = cls(player_id=player_id, member_number=member.number, token=club.token)
        claim.claimed_at, claim.is_confirmed = now_ms(), False
        club.memberships.append(claim)

    def checked(self) -> Self:
        if not all(0 <= (at or 0) < 10**14 for at in (super().checked().claimed_at, self.due_at)):
            raise Damaged(self, "its time is out of range")
        return self

    @property
    def member(self) -> Member:
        return self.club.members[self.member_number]

    @property
    def is_live(self) -> bool:
        return self.member.is_present if self.is_confirmed else self.member.can_be_claimed

    @property
    def has_lapsed(self) -> bool:
        is_waiting = not (self.is_confirmed or self.due_at)
        return is_waiting and now_ms() - (self.claimed_at or 0) > CLAIM_LIFETIME_MS

    def can_be_decided_by(self, member: Member | None) -> bool:
        return member in (self.club.organiser, self.member)

    def confirm(self) -> None:
        self.is_confirmed, self.due_at = True, None
        if not self.member.is_present:
            self.member.put_back()
        self.club.hand_in_scores()

    def drop(self) -> None:
        club = self.club
        club.memberships.remove(self)
        club.latest.undo(self.player_id)
        club.hand_in_scores()

    # An organiser who has lost their browser has nobody above them, so the others vouch.

    @property
    def witnesses(self) -> list[Member]:
        """Those who may vouch. Joining afterwards gives no say, or anyone could make a majority."""
        if self.is_confirmed or self.member is not self.club.organiser:
            return []
        return [each for each in self.club.present[1:] if each.joined_at <= (self.claimed_at or 0)]

    @property
    def vouchers_lacking(self) -> int:
        vouching = sum(each.number in self.vouchers for each in self.witnesses)
        return max(0, len(self.witnesses) // 2 + 1 - vouching)

    def vouch(self, member: Member) -> None:
        self.vouchers = tuple(sorted({*self.vouchers, member.number}))
        if not (self.vouchers_lacking or self.due_at):
            self.due_at = now_ms() + WEEK_MS

    def is_due(self, now: int) -> bool:
        return self.due_at is not None and self.due_at <= now and not self.vouchers_lacking

    def move(self, player_id: int, member: Member) -> None:
        """Of two holds by one player on one place, the one that joined or was confirmed stays."""
        twin = next((each for each in member.holds if each.player_id == player_id), None)
        if twin is None:
            self.player_id, self.member_number = player_id, member.number
            return
        if (self.is_confirmed, not self.claimed_at) > (twin.is_confirmed, not twin.claimed_at):
            twin.is_confirmed, twin.claimed_at = self.is_confirmed, self.claimed_at
        self.club.memberships.remove(self)
