"""A club's rounds, the scores that were handed in for them, and the points that those earned."""

import json
from collections.abc import Iterable, Mapping
from typing import Self

from sqlalchemy import ForeignKey, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.clubs.models.members import ClubId, Member
from app.clubs.rules.points import round_points
from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import Damaged, Model, Parsed, Time
from app.models import queries
from app.models.columns import CODE, NUMBERS
from app.models.games import SavedGame


def _counts(text: str) -> dict[int, int]:
    found = json.loads(text)
    if not (isinstance(found, dict) and all(isinstance(each, int) for each in found.values())):
        raise ValueError(f"{text!r} is not a table of numbers")
    return {int(key): value for key, value in found.items()}


def _undone(text: str) -> dict[int, tuple[int, bool]]:
    try:
        return {int(k): (int(total), bool(aided)) for k, (total, aided) in json.loads(text).items()}
    except (AttributeError, TypeError):
        raise ValueError(f"{text!r} is not a table of scores") from None


COUNTS = Parsed(_counts, json.dumps)


class ClubRound(Model):
    """A round keeps the options that it opened with."""

    __tablename__ = "club_rounds"

    club_id: Mapped[ClubId]
    number: Mapped[int] = mapped_column(primary_key=True)  # since the club began
    season: Mapped[int]
    week: Mapped[int]  # its number in the season
    code: Mapped[RoundCode] = mapped_column(CODE, index=True)
    counts_aided: Mapped[bool]
    closes_at: Mapped[Time | None]  # None while it waits for the organiser
    head_starts: Mapped[dict[int, int]] = mapped_column(COUNTS)  # by member
    # By member, the total of a score that went with an undone claim, and whether it was aided.
    undone: Mapped[dict[int, tuple[int, bool]]] = mapped_column(
        Parsed(_undone, json.dumps), server_default="{}"
    )
    # The members who had no score when it closed.
    absent: Mapped[tuple[int, ...]] = mapped_column(NUMBERS, default=(), server_default="")

    results: Mapped[list["Result"]] = relationship(
        primaryjoin="(ClubRound.club_id == foreign(Result.club_id))"
        " & (ClubRound.number == foreign(Result.round_number))",
        cascade="all, delete-orphan",
    )

    def checked_with_results(self, members: Mapping[int, Member]) -> Self:
        for result in self.checked().results:
            if result.checked().member_number not in members:
                raise Damaged(result, "its member is missing")
        if not set(self.absent) <= set(members):
            raise Damaged(self, "an absent member is missing")
        return self

    @property
    def by_member(self) -> dict[int, "Result"]:
        """By the member's number, the result that stands for each member who has one."""
        return {each.member_number: each for each in first_each(self.results)}

    def finished_in_time(self, player_ids: Iterable[int]) -> list[SavedGame]:
        """Those players' games, the earliest first. A game is judged by its last move's time."""
        games = select(SavedGame).filter_by(code=self.code).where(SavedGame.counts)
        games = games.where(SavedGame.player_id.in_(player_ids), SavedGame.total.is_not(None))
        if self.closes_at is not None:
            games = games.where(SavedGame.finished_at < self.closes_at)
        return queries.every(games.order_by(SavedGame.finished_at))

    def can_count(self, result: "Result") -> bool:
        return self.counts_aided or not result.is_aided

    def points_so_far(self, members: Mapping[int, Member]) -> dict["Result", int]:
        """What the round would give if it closed now."""
        theirs = (r for n, r in self.by_member.items() if members[n].stays_until(self.closes_at))
        return round_points({result: result.net for result in theirs if self.can_count(result)})

    def absent_so_far(self, members: Mapping[int, Member]) -> tuple[int, ...]:
        staying = {number for number, each in members.items() if each.stays_until(self.closes_at)}
        return tuple(sorted(staying - set(self.by_member)))

    def hand_in(self, member: Member, saved: SavedGame, now: int) -> None:
        """A member's first score stands. One that was undone gives way only to a worse one."""
        total, is_aided = self.undone.get(member.number, (saved.total or 0, False))
        if member.number not in self.by_member:
            self.results.append(
                Result(
                    club_id=self.club_id,
                    round_number=self.number,
                    season=self.season,
                    entrant=member.number,
                    member_number=member.number,
                    player_id=saved.player_id,
                    total=max(total, saved.total or 0),
                    head_start=self.head_starts.get(member.number, 0),
                    is_aided=is_aided or saved.is_aided,
                    handed_in_at=now,
                )
            )

    def share_head_start(self, *merged: Member) -> None:
        """Two members have become one, who has the larger of their head starts."""
        numbers = [member.number for member in merged]
        if most := max(self.head_starts.get(number, 0) for number in numbers):
            self.head_starts = self.head_starts | dict.fromkeys(numbers, most)
            for result in self.results:
                if result.member_number in numbers:
                    result.head_start = most

    def undo(self, player_id: int) -> None:
        theirs = (each for each in self.results if each.player_id == player_id)
        self.undone = self.undone | {r.member_number: (r.total, r.is_aided) for r in theirs}
        self.withdraw(player_id)

    def withdraw(self, player_id: int) -> None:
        self.results = [each for each in self.results if each.player_id != player_id]
        db.session.flush()  # another score may take its place


class Result(Model):
    __tablename__ = "club_results"

    club_id: Mapped[ClubId]
    round_number: Mapped[int] = mapped_column("round", primary_key=True)
    season: Mapped[int]
    entrant: Mapped[int] = mapped_column(primary_key=True)  # the member who handed it in
    member_number: Mapped[int] = mapped_column("member")  # the entrant, unless since merged
    player_id: Mapped[int | None] = mapped_column(
        ForeignKey("players.id", ondelete="SET NULL"), index=True
    )
    total: Mapped[int]
    head_start: Mapped[int]
    is_aided: Mapped[bool]
    handed_in_at: Mapped[Time]
    points: Mapped[int | None]  # once its round has closed, if it counted

    @property
    def net(self) -> int:
        return self.total - self.head_start


def first_each(results: Iterable[Result]) -> list[Result]:
    """One result for each member and round. Of a merged member's two, the first to score stands."""
    first_last = sorted(
        results, key=lambda each: (not each.points, each.handed_in_at, each.entrant), reverse=True
    )
    return list({(each.round_number, each.member_number): each for each in first_last}.values())
