"""Who is in a club, and which players hold each place."""

from functools import cached_property
from itertools import count

from sqlalchemy.orm import Mapped, attribute_keyed_dict, declared_attr, relationship

from app.clubs.models.members import Member, Membership, name_key
from app.core.engine.refusals import BadInput

MAX_MEMBERS = 50


class ClubRefusal(BadInput):
    """A change that a club's rules or limits do not allow."""


class NameTaken(Exception):
    def __init__(self, member: Member) -> None:
        self.member = member


class Roster:
    """The half of `Club` that is about its people, as a mixin. A `hold` is a `Membership`.

    A change here can let a score in, so whoever makes one then calls `Club.hand_in_scores`.
    """

    @declared_attr
    def members(cls) -> Mapped[dict[int, Member]]:
        return relationship(collection_class=attribute_keyed_dict("number"), order_by=Member.number)

    @declared_attr
    def memberships(cls) -> Mapped[list[Membership]]:
        order = Membership.player_id, Membership.member_number
        return relationship(cascade="all, delete-orphan", order_by=order)

    @property
    def present(self) -> list[Member]:
        """The organiser comes first, and the others in the order of their joining."""
        present = (member for member in self.members.values() if member.is_present)
        return sorted(
            present, key=lambda each: (not each.is_organiser, each.joined_at, each.number)
        )

    @property
    def organiser(self) -> Member:
        return self.present[0]

    @property
    def by_name(self) -> dict[str, Member]:
        """Whoever may come back keeps their name, unless someone in the club has it already."""
        claimable = (member for member in self.members.values() if member.can_be_claimed)
        return {name_key(member.name or ""): member for member in (*claimable, *self.present)}

    def member_called(self, name: str) -> Member | None:
        return self.by_name.get(name_key(name))

    def holds_of(self, player_id: int | None) -> list[Membership]:
        return [each for each in self.memberships if each.player_id == player_id]

    def holds_on(self, member: Member) -> list[Membership]:
        return [each for each in self.memberships if each.member_number == member.number]

    def holders(self, member: Member) -> list[int]:
        """The ids of the players who are confirmed in that place."""
        return [each.player_id for each in self.holds_on(member) if each.is_confirmed]

    @cached_property
    def colours(self) -> dict[int, int]:
        """By number. A member has the colour of the first player to hold the place."""
        holds = [(h.player_id, h.member_number) for h in self.memberships if h.is_confirmed]
        first_holders = {number: player_id for player_id, number in sorted(holds, reverse=True)}
        return {number: first_holders.get(number, number) for number in self.members}

    def membership(self, player_id: int | None) -> Membership | None:
        """The player's hold on a place that is still in use, whether confirmed or not."""
        live = filter(self._is_live, self.holds_of(player_id))
        return min(live, key=lambda each: (not each.is_confirmed, each.member_number), default=None)

    def _is_live(self, hold: Membership) -> bool:
        member = self.members[hold.member_number]
        return member.is_present if hold.is_confirmed else member.can_be_claimed

    def member_of(self, player_id: int | None) -> Member | None:
        hold = self.membership(player_id)
        return self.members[hold.member_number] if hold and hold.is_confirmed else None

    def scoring_as(self, player_id: int) -> Member | None:
        """A claim that most members have vouched for scores while it waits to take effect."""
        hold = self.membership(player_id)
        is_trusted = hold and (hold.is_confirmed or hold.due_at)
        return self.members[hold.member_number] if hold and is_trusted else None

    def join(self, player_id: int, name: str) -> None:
        """Someone who was a member before gets their old place back."""
        if (holder := self.member_called(name)) and player_id not in self.holders(holder):
            raise NameTaken(holder)
        self._ensure_room()
        self.drop_waiting_claims(player_id)
        if not self.holds_of(player_id):
            number = max(self.members, default=0) + 1
            self.members[number] = Member(number=number, is_organiser=number == 1)
            self.memberships.append(
                Membership(player_id=player_id, member_number=number, is_confirmed=True)
            )
        (holder or self.members[self.holds_of(player_id)[-1].member_number]).arrive(name)

    def _ensure_room(self) -> None:
        if len(self.present) >= MAX_MEMBERS:
            raise ClubRefusal(
                "This club is full: it can have up to %(most)s members.", most=MAX_MEMBERS
            )

    def rename(self, member: Member, name: str) -> None:
        if (holder := self.member_called(name)) and holder is not member:
            raise NameTaken(holder)
        member.name = name

    def hand_over(self, to: Member) -> None:
        for member in self.members.values():
            member.is_organiser = member is to

    @property
    def removed(self) -> list[Member]:
        """The removed members who can be put back, since a player still has no other place."""
        removed = (each for each in self.members.values() if each.is_removed and each.name)
        return [each for each in removed if not all(map(self.member_of, self.holders(each)))]

    def put_back(self, member: Member) -> None:
        self._ensure_room()
        # Unless one is named, the earliest to join is the organiser, and that may be this member.
        self.hand_over(self.organiser)
        names = (member.name if n == 1 else f"{member.name} ({n})" for n in count(1))
        member.name = next(
            name for name in names if self.member_called(name or "") in (None, member)
        )
        member.left_at, member.is_removed = None, False

    def merge_places(self, member: Member, into: Member) -> None:
        if into.is_present and self.organiser in (member, into):
            self.hand_over(into)
        into.joined_at = min(into.joined_at, member.joined_at)
        for hold in self.holds_on(member):
            self.move_hold(hold, hold.player_id, into)
        # The empty place stays, so that an old form cannot name someone else by its number.
        member.name, member.left_at = None, member.left_at or member.joined_at
        member.is_organiser = member.is_removed = False

    def move_hold(self, hold: Membership, player_id: int, member: Member) -> None:
        """Of two holds by one player on one place, the one that joined or was confirmed stays."""
        twin = next((each for each in self.holds_on(member) if each.player_id == player_id), None)
        if twin is None:
            hold.player_id, hold.member_number = player_id, member.number
            return
        if (hold.is_confirmed, not hold.claimed_at) > (twin.is_confirmed, not twin.claimed_at):
            twin.is_confirmed, twin.claimed_at = hold.is_confirmed, hold.claimed_at
        self.memberships.remove(hold)

    def drop_waiting_claims(self, player_id: int) -> None:
        for hold in self.holds_of(player_id):
            if not hold.is_confirmed:
                self.memberships.remove(hold)
