"""A club: its rounds, which follow from when each was opened, and its standings."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from app.engine.code import RoundCode
from app.engine.kinds import Kind
from app.engine.rules import Rules

MAX_MEMBERS, MAX_CLUBS, MAX_ROUNDS, MAX_NAME_LENGTH = 50, 20, 1000, 40
WEEK_MS = 7 * 24 * 60 * 60 * 1000
POINTS = (10, 7, 5, 4, 3, 2)  # by place; every other finisher gets one
ONE_DROPPED_IN = 3  # rounds


class ClubRound(NamedTuple):
    number: int
    code: RoundCode
    closed_at: int | None  # when the next one opened


class Club(NamedTuple):
    id: int
    token: str
    name: str
    rules: Rules
    weekly_since: int | None  # None while the organiser opens each round
    counts_aided: bool
    seed: str  # secret, or the rounds to come could be rehearsed
    openings: tuple[int, ...]  # the time at which each round opened
    season_from: int  # the number of the season's first round

    def at(self, now: int) -> "Club":
        """With the weekly rounds that have fallen due, which is why it needs no scheduler."""
        due = range(self.next_opens_at, now + 1, WEEK_MS) if self.next_opens_at else ()
        return self._replace(openings=(*self.openings, *due))

    def with_new_round(self, now: int) -> "Club":
        return self._replace(openings=(*self.openings, now))

    def with_schedule(self, is_weekly: bool, now: int) -> "Club":
        """On going weekly the week counts from now, so the open round is not cut short."""
        return self._replace(weekly_since=(self.weekly_since or now) if is_weekly else None)

    def with_new_season(self, now: int) -> "Club":
        return self.with_new_round(now)._replace(season_from=len(self.openings) + 1)

    def round(self, number: int) -> ClubRound:
        code = RoundCode.from_hash(f"club:{self.seed}:{number}", Kind(self.rules))
        closed_at = self.openings[number] if number < len(self.openings) else None
        return ClubRound(number, code, closed_at)

    @property
    def current(self) -> ClubRound:
        return self.round(len(self.openings))

    @property
    def season(self) -> range:
        return range(self.season_from, len(self.openings) + 1)

    @property
    def next_opens_at(self) -> int | None:
        return self.weekly_since and max(self.weekly_since, self.openings[-1]) + WEEK_MS

    @property
    def is_weekly(self) -> bool:
        return self.weekly_since is not None


class Progress(NamedTuple):
    """How far a member's first attempt at a round has got."""

    thru: int
    total: int | None  # while it is on the round's leaderboard
    finished_at: int | None
    is_aided: bool
    joined_at: int  # when its player joined the club


def totals(
    club: Club, round: ClubRound, progress_by_member: Mapping[int, Progress]
) -> dict[int, int]:
    """By member, those that count."""
    return {
        member: progress.total
        for member, progress in progress_by_member.items()
        if progress.total is not None
        and (club.counts_aided or not progress.is_aided)
        and (
            round.closed_at is None
            or max(progress.finished_at or 0, progress.joined_at) < round.closed_at
        )
    }


def points(totals: Mapping[int, int]) -> dict[int, int]:
    """By member. Those who tie all get the points of the place that they share."""
    ranked = sorted(totals.values())
    places = {member: ranked.index(total) for member, total in totals.items()}
    return {member: POINTS[at] if at < len(POINTS) else 1 for member, at in places.items()}


def season_points(member: int, rounds: Sequence[Mapping[int, int]]) -> int:
    earned = sorted(points.get(member, 0) for points in rounds)
    return sum(earned[len(rounds) // ONE_DROPPED_IN :])
