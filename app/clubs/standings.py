"""A season's table."""

from typing import NamedTuple

from app.clubs.club import Club
from app.clubs.members import Member
from app.clubs.points import Tally, mark_dropped, season_points
from app.clubs.rounds import ClubRound
from app.clubs.schedule import MAX_SEASON_LENGTH


class Standing(NamedTuple):
    place: int
    member: Member
    points: int  # from the closed rounds
    earned: list[tuple[int, bool]]  # in each round shown: its points, and whether they are dropped
    open_points: int  # what the open round would give now


class Season(NamedTuple):
    club: Club
    number: int
    rounds: list[ClubRound]  # the closed ones that are shown, oldest first

    @classmethod
    def lately(cls, club: Club, number: int) -> "Season":
        """With no more of its rounds than are recent."""
        return cls(club, number, [each for each in club.past if each.season == number])

    @classmethod
    def whole(cls, club: Club, number: int) -> "Season":
        stored = club.stored_rounds(ClubRound.season == number, MAX_SEASON_LENGTH)
        rounds = {each for each in (*stored, *club.recent) if each.season == number} - {club.latest}
        return cls(club, number, sorted(rounds, key=lambda each: each.number))

    @property
    def is_open(self) -> bool:
        return self.number == self.club.latest.season

    @property
    def weeks(self) -> int:
        """How many have closed."""
        return self.rounds[-1].week if self.rounds else 0

    @property
    def points(self) -> dict[Member, int]:
        tallies = self.club.tallies.of(self.number)
        return {member: season_points(each, self.weeks) for member, each in tallies.items()}

    @property
    def champions(self) -> list[Member]:
        points = self.points if self.rounds and not self.is_open else {}
        return [member for member in points if points[member] == max(points.values())]

    @property
    def standings(self) -> list[Standing]:
        """Whoever has points stays in the table, whether or not they are still in the club."""
        points = dict.fromkeys(self.club.present if self.is_open else (), 0) | self.points
        so_far = self.club.latest.points_so_far() if self.is_open else {}
        ranked = sorted(points.values(), reverse=True)
        results = [round.by_member for round in self.rounds]
        tallies = self.club.tallies.of(self.number)

        def standing(member: Member) -> Standing:
            earned = [each[member].points or 0 if member in each else 0 for each in results]
            dropped = mark_dropped(earned, tallies.get(member, Tally()), self.weeks)
            place, marked = (
                ranked.index(points[member]) + 1,
                list(zip(earned, dropped, strict=True)),
            )
            return Standing(place, member, points[member], marked, so_far.get(member, 0))

        return sorted(map(standing, points), key=lambda each: (each.place, -each.open_points))
