"""Members' points, counted up as each round closes, so that a page need not read every result."""

from collections.abc import Mapping

from sqlalchemy import delete, select
from sqlalchemy.orm import Mapped, mapped_column

from app.clubs.models.members import ClubId, Member
from app.clubs.models.rounds import COUNTS, ClubRound, Result, first_each
from app.clubs.rules.points import Tally
from app.database import db
from app.database.model import Damaged, Model


class SeasonTally(Model):
    __tablename__ = "club_tallies"

    club_id: Mapped[ClubId]
    season: Mapped[int] = mapped_column(primary_key=True)
    member_number: Mapped[int] = mapped_column("member", primary_key=True)
    counts: Mapped[dict[int, int]] = mapped_column("tally", COUNTS)


class Tallies:
    """One club's tallies. A season's rows are loaded when they are first needed."""

    def __init__(self, club_id: int, members: Mapping[int, Member]) -> None:
        self.club_id, self.members = club_id, members
        self.loaded: dict[int, dict[Member, SeasonTally]] = {}

    def of(self, season: int) -> dict[Member, Tally]:
        return {member: Tally(row.counts) for member, row in self._rows(season).items()}

    def award(self, round: ClubRound) -> None:
        """Give a closed round's points, in place of any that it has given already."""
        for result, points in round.points_so_far(self.members).items():
            member = self.members[result.member_number]
            self._add(round.season, member, points, in_place_of=result.points)
            result.points = points

    def _add(
        self, season: int, member: Member, points: int, in_place_of: int | None = None
    ) -> None:
        if member not in (rows := self._rows(season)):
            key = {"club_id": self.club_id, "season": season, "member_number": member.number}
            db.session.add(rows.setdefault(member, SeasonTally(**key, counts={})))
        rows[member].counts = dict(
            Tally(rows[member].counts) + Tally([points]) - Tally([in_place_of or 0])
        )

    def move(self, member: Member, to: Member) -> None:
        """Give one member all of another's results, however old, and count them afresh."""
        both, club_id = (member.number, to.number), self.club_id
        query = select(Result).filter_by(club_id=club_id).where(Result.member_number.in_(both))
        results = [result.checked() for result in db.session.scalars(query)]
        for result in results:
            result.member_number = to.number
        theirs = SeasonTally.member_number.in_(both)
        db.session.execute(delete(SeasonTally).filter_by(club_id=club_id).where(theirs))
        self.loaded.clear()
        for result in first_each(results):
            if result.points:
                self._add(result.season, to, result.points)

    def _rows(self, season: int) -> dict[Member, SeasonTally]:
        if season not in self.loaded:
            query = select(SeasonTally).filter_by(club_id=self.club_id, season=season)
            rows = db.session.scalars(query.order_by(SeasonTally.member_number)).all()
            for row in rows:
                if row.checked().member_number not in self.members:
                    raise Damaged(row, "its member is missing")
            self.loaded[season] = {self.members[row.member_number]: row for row in rows}
        return self.loaded[season]
