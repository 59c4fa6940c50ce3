"""One week's table, with all that its points follow from."""

from typing import NamedTuple

from app.clubs.club import Club
from app.clubs.members import Member
from app.clubs.rounds import ClubRound, Result


class Row(NamedTuple):
    place: int | None  # None for a score that does not count
    member: Member
    result: Result
    points: int


def numbered(club: Club, number: int) -> ClubRound | None:
    loaded = (round for round in (club.latest, *club.recent) if round.number == number)
    return next(loaded, None) or next(iter(club.stored_rounds(ClubRound.number == number, 1)), None)


def table(round: ClubRound) -> list[Row]:
    results = round.by_member
    stored = {member: result.points for member, result in results.items() if result.points}
    points = round.points_so_far() if round.is_open else stored
    nets = sorted(results[member].net for member in points)
    rows = (
        Row(nets.index(result.net) + 1 if m in points else None, m, result, points.get(m, 0))
        for m, result in results.items()
    )
    return sorted(rows, key=lambda row: (-row.points, row.result.net, row.member.number))


def absent(round: ClubRound) -> list[Member]:
    """Those who are in the club now, were in it then, and have no score."""
    then = (m for m in round.club.present if round.is_open or m.joined_at < (round.closes_at or 0))
    return [member for member in then if member not in round.by_member]
