"""What a club has on record, and how its rounds close. `roster.py` changes who is in it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from app.play.clubs.club import RECENT, Club, ClubRound, Options
from app.play.clubs.points import Tally, head_starts, round_points


class Member(NamedTuple):
    """A place in a club. It outlasts leaving, so that the points stay."""

    number: int
    name: str | None  # None once its player has deleted their data
    joined_at: int
    is_organiser: bool = False
    left_at: int | None = None
    is_removed: bool = False  # by the organiser, who can put them back

    @property
    def is_present(self) -> bool:
        return self.left_at is None


class Membership(NamedTuple):
    """A player's hold on a member's place. A member has one for each browser that they use."""

    player_id: int
    member: int
    claimed_at: int | None = None  # None for the player who joined
    is_confirmed: bool = True


class Result(NamedTuple):
    round: int
    season: int
    entrant: int  # the member who handed it in
    member: int  # the same, unless they have since been merged into another
    player_id: int | None
    total: int
    head_start: int
    is_aided: bool
    handed_in_at: int
    points: int | None = None  # once its round has closed, if it counted


class Finish(NamedTuple):
    """A player's finished first attempt at the open round."""

    player_id: int
    total: int
    is_aided: bool


class Ledger(NamedTuple):
    """Of the past, it holds only the rounds, results and tallies that were asked for."""

    club: Club
    closed: tuple[ClubRound, ...]  # oldest first
    members: Mapping[int, Member]  # by number
    memberships: Mapping[int, Membership]  # by player
    results: tuple[Result, ...]
    tallies: Mapping[tuple[int, int], Tally]  # by season and member

    @property
    def open_round(self) -> ClubRound:
        return self.club.latest

    @property
    def present(self) -> list[Member]:
        """The organiser first, and then by joining time."""
        present = (member for member in self.members.values() if member.is_present)
        return sorted(
            present, key=lambda each: (not each.is_organiser, each.joined_at, each.number)
        )

    @property
    def organiser(self) -> Member:
        return self.present[0]

    def membership(self, player_id: int | None) -> Membership | None:
        """Confirmed or not, so long as the member is still in the club."""
        found = self.memberships.get(player_id or 0)
        return found if found and self.members[found.member].is_present else None

    def member_of(self, player_id: int | None) -> Member | None:
        found = self.membership(player_id)
        return self.members[found.member] if found and found.is_confirmed else None

    def results_of(self, round: ClubRound) -> dict[int, Result]:
        found = standing_results(each for each in self.results if each.round == round.number)
        return {result.member: result for result in found}

    def open_points(self) -> dict[int, int]:
        """By member, the points that the open round would give if it closed now."""
        round = self.open_round

        def counts(result: Result) -> bool:
            left_at = self.members[result.member].left_at
            stayed = left_at is None or (round.closes_at is not None and left_at >= round.closes_at)
            return stayed and (round.counts_aided or not result.is_aided)

        counting = filter(counts, self.results_of(round).values())
        return round_points({each.member: each.total - each.head_start for each in counting})

    def at(self, now: int) -> "Ledger":
        due = self.club.rounds_due(now)
        return self._opening(due) if due else self

    def with_next_round(self, now: int, is_new_season: bool = False) -> "Ledger":
        following = self.club.next_round(now, is_new_season)
        return self._with_open(self.open_round._replace(closes_at=now))._opening([following])

    def with_options(self, options: Options, now: int) -> "Ledger":
        """They apply from the next round, but a new schedule moves the open round's deadline."""
        ledger = self._replace(club=self.club._replace(options=options))
        if options.schedule == self.club.options.schedule:
            return ledger
        closes_at = options.schedule.first_deadline(now) if options.schedule else None
        return ledger._with_open(self.open_round._replace(closes_at=closes_at))

    def with_finishes(self, finishes: Iterable[Finish], now: int) -> "Ledger":
        """Hand in a score for each member who has none yet. The first stands."""
        round, results = self.open_round, list(self.results)
        handed_in = set(self.results_of(round))
        for finish in finishes:
            member = self.member_of(finish.player_id)
            if member and member.number not in handed_in:
                handed_in.add(member.number)
                results.append(
                    Result(
                        round=round.number,
                        season=round.season,
                        entrant=member.number,
                        member=member.number,
                        player_id=finish.player_id,
                        total=finish.total,
                        head_start=round.head_starts.get(member.number, 0),
                        is_aided=finish.is_aided,
                        handed_in_at=now,
                    )
                )
        return self._replace(results=tuple(results))

    def without_open_result(self, player_id: int) -> "Ledger":
        gone = (self.open_round.number, player_id)
        kept = (each for each in self.results if (each.round, each.player_id) != gone)
        return self._replace(results=tuple(kept))

    def _with_open(self, round: ClubRound) -> "Ledger":
        return self._replace(club=self.club._replace(latest=round))

    def _opening(self, rounds: Sequence[ClubRound]) -> "Ledger":
        """Close the open round with its points. The last of these opens in its place."""
        closing, standing = self.open_round, self.results_of(self.open_round)
        scored, tallies = {}, dict(self.tallies)
        for member, points in self.open_points().items():
            scored[standing[member]] = standing[member]._replace(points=points)
            key = (closing.season, member)
            tallies[key] = tallies.get(key, Tally()) + Tally([points])
        ledger = self._replace(
            closed=(*self.closed, closing, *rounds[:-1]),
            results=tuple(scored.get(result, result) for result in self.results),
            tallies=tallies,
        )
        return ledger._with_open(rounds[-1]._replace(head_starts=ledger._head_starts(rounds[-1])))

    def _head_starts(self, opening: ClubRound) -> dict[int, int]:
        if not self.club.options.gives_head_starts:
            return {}
        recent = (round for round in self.closed if round.number >= opening.number - RECENT)
        scores = (
            {m: r.total / round.code.holes for m, r in self.results_of(round).items() if r.points}
            for round in recent
        )
        return head_starts(scores, opening.code.holes)


def standing_results(results: Iterable[Result]) -> list[Result]:
    """One for each member and round. Merged members may have two: the first that scored stands."""
    first_last = sorted(
        results, key=lambda each: (not each.points, each.handed_in_at, each.entrant), reverse=True
    )
    return list({(result.round, result.member): result for result in first_last}.values())
