"""What was decided about a player while they were away. It is shown until they dismiss it."""

from collections.abc import Iterable
from enum import StrEnum

from flask_babel import _
from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Mapped, mapped_column, relationship

from app.clubs.models.club import Club
from app.clubs.models.members import ClubId
from app.database import db
from app.database.model import Model, Parsed, intact
from app.models.players import PlayerId, player_of


class News(StrEnum):
    REMOVED = "removed"
    REFUSED = "refused"  # a claim, or one that was confirmed is undone
    CONFIRMED = "confirmed"  # with no score waiting. The rest say what became of one.
    COUNTED = "counted"
    TOO_LATE = "too late"
    NOT_COUNTED = "not counted"


class Notice(Model):
    """Only the latest notice is kept for each player and club."""

    __tablename__ = "club_notices"

    club_id: Mapped[ClubId]
    player_id: Mapped[PlayerId] = mapped_column(primary_key=True)
    news: Mapped[News] = mapped_column(Parsed(News))

    club: Mapped[Club] = relationship()

    @classmethod
    def of(cls, device: str) -> Select["Notice"]:
        return select(Notice).filter_by(player_id=player_of(device))

    @classmethod
    def waiting(cls, device: str) -> list["Notice"]:
        return [each for each in intact(db.session.scalars(cls.of(device))) if intact([each.club])]

    @classmethod
    def send(cls, club: Club, player_ids: Iterable[int], news: News) -> None:
        for player_id in player_ids:
            db.session.merge(cls(club_id=club.id, player_id=player_id, news=news))

    @classmethod
    def clear(cls, club_id: int, *player_ids: int | None) -> None:
        db.session.execute(
            delete(cls).filter_by(club_id=club_id).where(cls.player_id.in_(player_ids))
        )

    @property
    def text(self) -> str:
        club = self.club.name
        if self.news is News.REMOVED:
            return _(
                "The organiser has taken you out of %(club)s. You keep your rounds.", club=club
            )
        if self.news is News.REFUSED:
            return _("%(club)s did not accept that this browser is one of its members.", club=club)
        confirmed = _("You are confirmed in %(club)s.", club=club)
        return f"{confirmed} {fate_of_score(self.news)}".strip()


def fate_of_score(news: News) -> str:
    return {
        News.COUNTED: _("The score that was waiting now counts."),
        News.TOO_LATE: _("The score that was waiting earns no points: its week had closed."),
        News.NOT_COUNTED: _("The score that was waiting does not count."),
    }.get(news, "")
