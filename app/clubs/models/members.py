"""A member is a place in a club, and a membership is one player's hold on a place."""

import unicodedata
from typing import Annotated

from flask_babel import _
from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from app.database import now_ms
from app.database.model import Model, Time
from app.models.columns import NUMBERS
from app.models.players import PlayerId

ClubId = Annotated[int, mapped_column(ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True)]


class Member(Model):
    """The row outlasts leaving, so that the member's points stay."""

    __tablename__ = "club_members"

    club_id: Mapped[ClubId]
    number: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str | None]  # None once its player has deleted their data
    joined_at: Mapped[Time]
    is_organiser: Mapped[bool]
    left_at: Mapped[Time | None]
    is_removed: Mapped[bool]  # by the organiser, who can put them back

    @property
    def is_present(self) -> bool:
        return self.left_at is None

    def stays_until(self, moment: int | None) -> bool:
        """Whether they had not left by then. None is a moment that has yet to come."""
        return self.left_at is None or (moment is not None and self.left_at >= moment)

    @property
    def can_be_claimed(self) -> bool:
        """Someone who has left may come back in another browser."""
        return self.is_present or (self.name is not None and not self.is_removed)

    @property
    def shown_name(self) -> str:
        return self.name or _("A former member")

    def arrive(self, name: str) -> None:
        self.name, self.joined_at, self.left_at, self.is_removed = name, now_ms(), None, False

    def leave(self, *, is_removed: bool) -> None:
        self.left_at, self.is_removed, self.is_organiser = now_ms(), is_removed, False


def name_key(name: str) -> str:
    """Names that differ only in case, width, spacing or invisible characters have one key."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


class Membership(Model):
    """A member who plays in two browsers that share no rounds is two players, and has two."""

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
