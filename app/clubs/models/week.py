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
        if number == club.latest.number:
            return cls.latest(club)
        loaded = [round for round in club.recent if round.number == number]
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
    def _earned(self) -> dict[Result, int]:
        """What each result has earned or, in the open week, would earn if it closed now."""
        if self.is_open:
            return self.round.points_so_far(self.club.members)
        return {result: result.points for result in self.round.results if result.points}

    @property
    def points(self) -> dict[Member, int]:
        """What the week adds to each member's season."""
        earned = self._earned
        return {member: earned[each] for member, each in self.results.items() if each in earned}

    @property
    def table(self) -> list[Row]:
        """Every result has a row, so a closed week's table stays as it is when members merge."""
        earned, members = self._earned, self.club.members
        nets = sorted(result.net for result in earned)
        places = {result: nets.index(result.net) + 1 for result in earned}
        rows = (
            Row(places.get(result), members[result.member_number], result, earned.get(result, 0))
            for result in self.round.results
        )
        return sorted(rows, key=lambda row: (-row.points, row.result.net, row.result.entrant))

    @property
    def winners(self) -> list[Member]:
        earned = {} if self.is_open else self._earned
        most = max(earned.values(), default=0)
        first = sorted((each for each in earned if earned[each] == most), key=lambda r: r.entrant)
        return list(dict.fromkeys(self.club.members[each.member_number] for each in first))

    @property
    def absent(self) -> list[Member]:
        round, members, played = self.round, self.club.members, self.round.by_member
        numbers = round.absent_so_far(members) if self.is_open else round.absent
        return [members[number] for number in dict.fromkeys(numbers) if number not in played]
