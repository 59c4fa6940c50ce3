"""Who is in a club. A member is a place in it, which one or more players hold."""

import unicodedata
from itertools import count
from typing import TYPE_CHECKING, Annotated

from flask_babel import _
from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.core.engine.refusals import BadInput
from app.database import now_ms
from app.database.model import Model, Time

if TYPE_CHECKING:
    from app.clubs.club import Club
    from app.clubs.memberships import Membership

ClubId = Annotated[int, mapped_column(ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)]


class ClubRefusal(BadInput):
    """A change that a club's rules or limits do not allow."""


class NameTaken(Exception):
    def __init__(self, member: "Member") -> None:
        self.member = member


class Member(Model):
    """It outlasts leaving, so that the points stay."""

    __tablename__ = "club_members"

    club_id: Mapped[ClubId]
    number: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]  # None once its player has deleted their data
    joined_at: Mapped[Time]
    is_organiser: Mapped[bool]
    left_at: Mapped[Time | None]
    is_removed: Mapped[bool]  # by the organiser, who can put them back

    club: Mapped["Club"] = relationship(back_populates="members")

    @property
    def is_present(self) -> bool:
        return self.left_at is None

    @property
    def shown_name(self) -> str:
        return self.name or _("A former member")

    @property
    def holds(self) -> list["Membership"]:
        return [each for each in self.club.memberships if each.member_number == self.number]

    @property
    def holders(self) -> list[int]:
        """The ids of the players who are confirmed in this place."""
        return [each.player_id for each in self.holds if each.is_confirmed]

    @property
    def colour(self) -> int:
        """That of the first player to hold the place, as on a leaderboard."""
        return min(self.holders, default=self.number)

    def is_called(self, name: str) -> bool:
        return _name_key(self.name or "") == _name_key(name)

    def arrive(self, name: str) -> None:
        self.name, self.joined_at, self.left_at, self.is_removed = name, now_ms(), None, False

    def rename(self, name: str) -> None:
        if (holder := self.club.member_called(name)) and holder is not self:
            raise NameTaken(holder)
        self.name = name

    def leave(self, *, is_removed: bool = False) -> None:
        """A club closes with its last member."""
        if self.is_present:
            self.left_at, self.is_removed, self.is_organiser = now_ms(), is_removed, False
        if not self.club.present:
            self.club.close()

    @property
    def can_be_claimed(self) -> bool:
        """Someone who has left may come back in another browser."""
        return self.is_present or (self.name is not None and not self.is_removed)

    @property
    def can_be_put_back(self) -> bool:
        """Unless all who held the place have gone, or have another by now."""
        is_held = any(not self.club.member_of(each) for each in self.holders)
        return self.is_removed and is_held and self.name is not None

    def put_back(self) -> None:
        club = self.club
        club.ensure_room()
        club.organiser.take_over()  # or an earlier joiner would take over by default
        names = (self.name if n == 1 else f"{self.name} ({n})" for n in count(1))
        self.name = next(name for name in names if not club.member_called(name or ""))
        self.left_at, self.is_removed = None, False
        club.hand_in_scores()

    def take_over(self) -> None:
        """As the organiser."""
        for member in self.club.members.values():
            member.is_organiser = member is self

    def merge_into(self, other: "Member") -> None:
        club = self.club
        club.tallies.move(self, other)
        club.latest.share_head_start(self, other)
        if other.is_present and club.organiser in (self, other):
            other.take_over()
        other.joined_at = min(other.joined_at, self.joined_at)
        for hold in self.holds:
            hold.move(hold.player_id, other)
        # The empty place stays, so that an old form cannot name someone else by its number.
        self.name, self.left_at = None, self.left_at or self.joined_at
        self.is_organiser = self.is_removed = False
        club.hand_in_scores()


def _name_key(name: str) -> str:
    """The same for names that differ only in case, width, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
