"""A club, and what can be done to it. It loads only as much of its past as is asked for."""

import secrets
from collections.abc import Collection
from functools import cached_property
from typing import Self

from sqlalchemy import ColumnElement, delete, false, func, select
from sqlalchemy.orm import Mapped, aliased, mapped_column, relationship, subqueryload

from app.clubs.models.claims import Claim
from app.clubs.models.members import Member
from app.clubs.models.roster import Roster
from app.clubs.models.rounds import ClubRound
from app.clubs.models.tallies import Tallies
from app.clubs.rules.points import head_starts
from app.clubs.rules.schedule import RECENT, Numbering, Schedule, read_schedule
from app.core.engine.code import RoundCode
from app.core.engine.kinds import LENGTHS, Deals, Kind
from app.core.engine.rules import Rules
from app.database import db, now_ms
from app.database.model import Damaged, Model, Parsed, intact
from app.models.columns import WORDS
from app.models.games import SavedGame

OLD_LINKS_KEPT = 50


class Club(Roster, Model):
    __tablename__ = "clubs"
    __table_args__ = ({"sqlite_autoincrement": True},)

    id: Mapped[int] = mapped_column(primary_key=True)
    token: Mapped[str] = mapped_column(unique=True)
    name: Mapped[str]
    rules: Mapped[Rules] = mapped_column(Parsed(Rules))
    counts_aided: Mapped[bool]
    seed: Mapped[str]  # secret, or the rounds to come could be rehearsed
    old_tokens: Mapped[tuple[str, ...]] = mapped_column(
        "old_token", WORDS, default=(), server_default=""
    )
    deals: Mapped[Deals] = mapped_column(Parsed(Deals), server_default="any")
    holes: Mapped[int] = mapped_column(server_default="9")
    schedule: Mapped[Schedule | None] = mapped_column(  # None while the organiser opens each round
        Parsed(read_schedule, lambda schedule: str(schedule or "")),
        nullable=False,
        server_default="",
    )
    season_length: Mapped[int] = mapped_column(server_default="0")  # 0: the organiser ends it
    gives_head_starts: Mapped[bool] = mapped_column(server_default=false())
    revision: Mapped[int] = mapped_column(default=1, server_default="1")  # of its calendar entry

    # It comes in the same statement as the club, which means little without it.
    stored_latest: Mapped[ClubRound | None] = relationship(
        primaryjoin=lambda: _is_latest_round(), viewonly=True, lazy="joined"
    )

    def checked(self) -> Self:
        if super().checked().holes not in LENGTHS or self.season_length < 0:
            raise Damaged(self, "a length is out of range")
        self.latest.checked()
        return self

    def caught_up(self, now: int) -> Self:
        """Close the rounds that are due, so that no scheduler is needed. A GET stores nothing."""
        self._check_roster()
        self.latest.checked_with_results(self.members)
        if due := list(map(self._due_round, self._weeks_later(now))):
            self.with_past()._open(due)
        self._confirm_due_claims(now)
        return self

    def with_past(self) -> Self:
        """Load and check all else that a change may need, so that damage cannot stop it halfway."""
        _loaded = self.recent, self.tallies.of(self.latest.season)
        return self

    def with_roster(self, now: int) -> Self:
        """Catch up only as far as who is in the club, which needs none of its rounds."""
        self._check_roster()
        self._confirm_due_claims(now)
        return self

    def _check_roster(self) -> None:
        for row in (*self.checked().members.values(), *self.memberships):
            row.checked()
        if not (self.present and {m.member_number for m in self.memberships} <= set(self.members)):
            raise Damaged(self, "a member is missing")

    def _confirm_due_claims(self, now: int) -> None:
        for claim in (Claim(self, hold) for hold in self.memberships):
            if claim.is_due(now):
                claim.confirm()

    def merge_members(self, member: Member, into: Member) -> None:
        self.tallies.move(member, into)
        self.latest.share_head_start(member, into)
        for round in intact(db.session.scalars(select(ClubRound).filter_by(club_id=self.id))):
            round.absent = tuple(into.number if n == member.number else n for n in round.absent)
        self.merge_places(member, into)

    def merge_players(self, player_id: int, into: int) -> None:
        """Two players have become one, and so do their places."""
        holds = self.holds_of(into) + self.holds_of(player_id)
        places = dict.fromkeys(self.members[h.member_number] for h in holds if h.is_confirmed)
        present_first = sorted(places, key=lambda member: not member.is_present)
        for other in present_first[1:]:
            self.merge_members(other, present_first[0])
        if self.member_of(player_id) or self.membership(into):
            self.drop_waiting_claims(player_id)
        if self.member_of(player_id):
            self.drop_waiting_claims(into)
        for hold in self.holds_of(player_id):
            self.move_hold(hold, into, self.members[hold.member_number])
        self.hand_in_scores()

    def drop_claim(self, claim: Claim) -> None:
        """Any score that the claimant has handed in for the open round goes with the claim."""
        self.memberships.remove(claim.hold)
        self.latest.undo(claim.hold.player_id)

    # Its rounds

    @property
    def kind(self) -> Kind:
        return Kind(self.rules, self.deals, self.holes)

    @cached_property
    def latest(self) -> ClubRound:
        """Once the club has caught up, this is the open round."""
        if self.stored_latest is None:
            raise Damaged(self, "it has no round")
        return self.stored_latest

    @cached_property
    def recent(self) -> list[ClubRound]:
        """The latest closed rounds, oldest first. Catching up adds those that it closes."""
        return self.stored_rounds(ClubRound.number < self.latest.number, RECENT)

    def stored_rounds(self, which: ColumnElement[bool], most: int) -> list[ClubRound]:
        query = select(ClubRound).filter_by(club_id=self.id).where(which).limit(most)
        # `selectinload` would match pairs of keys, for which SQLite reads every club's results.
        query = query.order_by(ClubRound.number.desc()).options(subqueryload(ClubRound.results))
        rounds = db.session.scalars(query).all()
        return [round.checked_with_results(self.members) for round in reversed(rounds)]

    def open_round(self) -> ClubRound:
        """The round that is open now, found with no catching up."""
        due = self._weeks_later(now_ms())
        return self._due_round(due[-1]) if due else self.latest

    def due_rounds_among(self, codes: Collection[RoundCode]) -> list[ClubRound]:
        """Those of these rounds that have opened since the latest stored one."""
        due = self._weeks_later(now_ms()) if self.kind in (code.kind for code in codes) else ()
        return [self._due_round(n) for n in due if self._code(self.latest.number + n) in codes]

    def _weeks_later(self, now: int) -> list[int]:
        """How long after the latest stored round each of those that are due comes."""
        latest = self.latest
        if self.schedule is None or latest.closes_at is None:
            return []
        return self.schedule.due(latest.closes_at, now, self.season_length - latest.week)

    def _due_round(self, weeks_later: int) -> ClubRound:
        schedule, first = self.schedule, self.latest.closes_at
        closes_at = schedule.deadline(first, weeks_later) if schedule and first else None
        return self._round(self._numbering.later(weeks_later, self.season_length), closes_at)

    def _code(self, number: int) -> RoundCode:
        return RoundCode.from_hash(f"club:{self.seed}:{number}", self.kind)

    @property
    def _numbering(self) -> Numbering:
        return Numbering(self.latest.number, self.latest.season, self.latest.week)

    def _round(self, numbering: Numbering, closes_at: int | None) -> ClubRound:
        code = self._code(numbering.number)
        options = {"counts_aided": self.counts_aided, "head_starts": {}, "undone": {}, "absent": ()}
        return ClubRound(
            club_id=self.id, code=code, closes_at=closes_at, **numbering._asdict(), **options
        )

    def _first_deadline(self) -> int | None:
        return self.schedule.first_deadline(now_ms()) if self.schedule else None

    def begin(self) -> None:
        db.session.add(self)
        db.session.flush()  # the first round needs the club's id
        self.latest, self.recent = self._round(Numbering(1, 1, 1), self._first_deadline()), []
        db.session.add(self.latest)

    def open_next_round(self, *, is_new_season: bool = False) -> None:
        season_length = self.latest.week if is_new_season else self.season_length
        numbering = self._numbering.later(1, season_length)
        self.latest.closes_at = now_ms()
        self._open([self._round(numbering, self._first_deadline())])

    def reschedule(self, schedule: Schedule | None) -> None:
        """Other options apply from the next round, but this moves the open round's deadline."""
        if schedule != self.schedule:
            self.schedule = schedule
            opened_at = (self.recent[-1].closes_at or 0) if self.recent else self._founded_at
            self.latest.closes_at = schedule and schedule.next_deadline(opened_at, now_ms())

    @property
    def _founded_at(self) -> int:
        return min(member.joined_at for member in self.members.values())

    def _open(self, rounds: list[ClubRound]) -> None:
        """Close the open round with its points. The last of these opens in its place."""
        closing, opening = self.latest, rounds[-1]
        self.tallies.award(closing)
        for round in (closing, *rounds[:-1]):
            round.absent = round.absent_so_far(self.members)
        self.recent, self.latest = [*self.recent, closing, *rounds[:-1]], opening
        if self.gives_head_starts:
            scores = (
                {n: r.total / each.code.holes for n, r in each.by_member.items() if r.points}
                for each in self.recent
                if each.number >= opening.number - RECENT
            )
            opening.head_starts = head_starts(scores, opening.code.holes)
        db.session.add_all(rounds)

    def hand_in_scores(self) -> None:
        """Take the score of each member who has finished the open round, in any browser."""
        for saved in self.latest.finished_in_time(each.player_id for each in self.memberships):
            if member := self.scoring_as(saved.player_id):
                self.latest.hand_in(member, saved, now_ms())

    def hand_in(self, saved: SavedGame) -> None:
        """A game that was finished just in time may get here after its round has closed."""
        self.hand_in_scores()
        member = self.scoring_as(saved.player_id)
        for round in self.recent[-1:]:
            if member and saved in round.finished_in_time([saved.player_id]):
                round.hand_in(member, saved, now_ms())
                self.tallies.award(round)

    @cached_property
    def tallies(self) -> Tallies:
        return Tallies(self.id, self.members)

    # The club itself

    def renew_link(self) -> None:
        self.old_tokens = (*self.old_tokens, self.token)[-OLD_LINKS_KEPT:]
        self.token, self.revision = secrets.token_hex(16), self.revision + 1

    def close(self) -> None:
        """The database deletes its rounds, members and results with it."""
        db.session.execute(delete(Club).filter_by(id=self.id))


def _is_latest_round() -> ColumnElement[bool]:
    other = aliased(ClubRound)
    last = select(func.max(other.number)).where(other.club_id == Club.id).correlate_except(other)
    return (ClubRound.club_id == Club.id) & (ClubRound.number == last.scalar_subquery())
