"""A season's table."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.rounds import ClubRound
from app.clubs.models.week import Week
from app.clubs.rules.points import Tally, mark_dropped, season_points
from app.clubs.rules.schedule import MAX_SEASON_LENGTH


class Standing(NamedTuple):
    place: int
    member: Member
    points: int  # from the closed rounds
    earned: list[tuple[int, bool]]  # in each round shown: its points, and whether they are dropped
    open_points: int  # what the open round would give now


@dataclass
class Season:
    club: Club
    number: int
    weeks: list[Week]  # the closed ones that are shown, oldest first
    tallies: dict[Member, Tally]

    @classmethod
    def lately(cls, club: Club, number: int) -> "Season":
        """The season, with only those of its weeks that are recent."""
        weeks = [each for each in Week.past(club) if each.round.season == number]
        return cls(club, number, weeks, club.tallies.of(number))

    @classmethod
    def whole(cls, club: Club, number: int) -> "Season":
        stored = club.stored_rounds(ClubRound.season == number, MAX_SEASON_LENGTH)
        rounds = {each for each in (*stored, *club.recent) if each.season == number} - {club.latest}
        weeks = [Week(club, each) for each in sorted(rounds, key=lambda each: each.number)]
        return cls(club, number, weeks, club.tallies.of(number))

    @property
    def is_open(self) -> bool:
        return self.number == self.club.latest.season

    @property
    def weeks_closed(self) -> int:
        return self.weeks[-1].round.week if self.weeks else 0

    @cached_property
    def points(self) -> dict[Member, int]:
        return {m: season_points(tally, self.weeks_closed) for m, tally in self.tallies.items()}

    @property
    def champions(self) -> list[Member]:
        points = self.points if self.weeks and not self.is_open else {}
        most = max(points.values(), default=0)
        return [member for member in points if points[member] == most]

    @cached_property
    def standings(self) -> list[Standing]:
        """Whoever has points stays in the table, whether or not they are still in the club."""
        points = dict.fromkeys(self.club.present if self.is_open else (), 0) | self.points
        so_far = Week.latest(self.club).points if self.is_open else {}
        ranked = sorted(points.values(), reverse=True)
        by_week = [week.points for week in self.weeks]

        def standing(member: Member) -> Standing:
            earned = [each.get(member, 0) for each in by_week]
            dropped = mark_dropped(earned, self.tallies.get(member, Tally()), self.weeks_closed)
            marked = list(zip(earned, dropped, strict=True))
            place = ranked.index(points[member]) + 1
            return Standing(place, member, points[member], marked, so_far.get(member, 0))

        return sorted(map(standing, points), key=lambda each: (each.place, -each.open_points))
