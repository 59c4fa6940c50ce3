"""One round of a club as its pages show it: its name, its table and its winners."""

from contextlib import suppress
from typing import NamedTuple

from flask_babel import _

from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.rounds import ClubRound, Result
from app.clubs.rules.schedule import RECENT
from app.database import now_ms
from app.database.model import Damaged


class Row(NamedTuple):
    place: int | None  # None for a score that earns no points
    member: Member
    result: Result
    points: int


class Week(NamedTuple):
    """Only the title can be trusted until the club has caught up."""

    club: Club
    round: ClubRound

    @classmethod
    def latest(cls, club: Club) -> "Week":
        return cls(club, club.latest)

    @classmethod
    def past(cls, club: Club) -> list["Week"]:
        """The latest closed weeks, oldest first."""
        return [cls(club, round) for round in club.recent[-RECENT:]]

    @classmethod
    def numbered(cls, club: Club, number: int) -> "Week | None":
        """The number counts from the club's beginning, and not the season's."""
        loaded = [round for round in (club.latest, *club.recent) if round.number == number]
        rounds = loaded or club.stored_rounds(ClubRound.number == number, 1)
        return cls(club, rounds[0]) if rounds else None

    def caught_up(self) -> "Week | None":
        """This week once its club has caught up, or None if either is damaged."""
        with suppress(Damaged):
            return self.numbered(self.club.caught_up(now_ms()), self.round.number)
        return None

    @property
    def title(self) -> str:
        return _("%(club)s, week %(week)s", club=self.club.name, week=self.round.week)

    @property
    def is_open(self) -> bool:
        return self.round.number == self.club.latest.number

    @property
    def results(self) -> dict[Member, Result]:
        return {self.club.members[n]: result for n, result in self.round.by_member.items()}

    @property
    def points(self) -> dict[Member, int]:
        """What each member has earned or, in the open week, would earn if it closed now."""
        if self.is_open:
            return self.round.points_so_far(self.club.members)
        return {member: result.points for member, result in self.results.items() if result.points}

    @property
    def winners(self) -> list[Member]:
        points = {} if self.is_open else self.points
        most = max(points.values(), default=0)
        return [member for member in self.club.members.values() if points.get(member) == most]

    @property
    def table(self) -> list[Row]:
        results, points = self.results, self.points
        nets = sorted(results[member].net for member in points)
        rows = (
            Row(nets.index(result.net) + 1 if m in points else None, m, result, points.get(m, 0))
            for m, result in results.items()
        )
        return sorted(rows, key=lambda row: (-row.points, row.result.net, row.member.number))

    @property
    def absent(self) -> list[Member]:
        """The members who are in the club now, were in it then, and have no score."""
        closed_at, results = self.round.closes_at or 0, self.results
        then = (each for each in self.club.present if self.is_open or each.joined_at < closed_at)
        return [member for member in then if member not in results]
