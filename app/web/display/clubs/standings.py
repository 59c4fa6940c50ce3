"""A season's table, and who won its rounds."""

from dataclasses import dataclass

from app.play.clubs.club import RECENT, ClubRound
from app.play.clubs.ledger import Ledger, Member
from app.play.clubs.points import POINTS, Tally, mark_dropped, season_points
from app.web.display.clubs.names import member_name


@dataclass(frozen=True, kw_only=True)
class Earned:
    week: int
    points: int  # 0 if the round was missed
    is_dropped: bool


@dataclass(frozen=True, kw_only=True)
class Standing:
    place: int
    name: str
    is_me: bool
    has_left: bool
    points: int  # from the closed rounds
    earned: tuple[Earned, ...]
    open_points: int  # what the open round would give now


@dataclass(frozen=True, kw_only=True)
class PastRound:
    round: ClubRound
    winners: tuple[str, ...]


def standings(
    ledger: Ledger, season: int, me: Member | None, shown: int = RECENT
) -> list[Standing]:
    """Whoever has points stays in the table, whether or not they are still in the club."""
    rounds = [round for round in ledger.closed if round.season == season][-shown:]
    results, closed = [ledger.results_of(round) for round in rounds], _closed_in(ledger, season)
    is_open = season == ledger.open_round.season
    open_points = ledger.open_points() if is_open else {}
    totals = dict.fromkeys(ledger.present if is_open else (), 0) | _totals(ledger, season)
    ranked = sorted(totals.values(), reverse=True)

    def rank(each: tuple[Member, int]) -> tuple[int, int]:
        member, points = each
        return points, open_points.get(member.number, 0)

    def earned(member: int) -> tuple[Earned, ...]:
        points = [each[member].points or 0 if member in each else 0 for each in results]
        marks = mark_dropped(points, ledger.tallies.get((season, member), Tally()), closed)
        return tuple(
            Earned(week=round.week, points=each, is_dropped=mark)
            for round, each, mark in zip(rounds, points, marks, strict=True)
        )

    return [
        Standing(
            place=ranked.index(points) + 1,
            name=member_name(member),
            is_me=member == me,
            has_left=is_open and not member.is_present,
            points=points,
            earned=earned(member.number),
            open_points=open_points.get(member.number, 0),
        )
        for member, points in sorted(totals.items(), key=rank, reverse=True)
    ]


def champions(ledger: Ledger, season: int) -> list[Member]:
    """Of a season that has ended, while the ledger still holds its last round."""
    if season >= ledger.open_round.season or not _closed_in(ledger, season):
        return []
    totals = _totals(ledger, season)
    return [member for member, points in totals.items() if points == max(totals.values())]


def winners(ledger: Ledger, round: ClubRound) -> list[Member]:
    won = {r.member for r in ledger.results if (r.round, r.points) == (round.number, POINTS[0])}
    return [ledger.members[number] for number in sorted(won)]


def past_rounds(ledger: Ledger, rounds: list[ClubRound]) -> list[PastRound]:
    """The latest first."""
    return [
        PastRound(round=round, winners=tuple(map(member_name, winners(ledger, round))))
        for round in reversed(rounds)
    ]


def _totals(ledger: Ledger, season: int) -> dict[Member, int]:
    closed = _closed_in(ledger, season)
    return {
        ledger.members[member]: season_points(tally, closed)
        for (each, member), tally in sorted(ledger.tallies.items())
        if each == season
    }


def _closed_in(ledger: Ledger, season: int) -> int:
    return max((round.week for round in ledger.closed if round.season == season), default=0)
