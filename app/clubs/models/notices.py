"""What was decided about a player while they were away. It is shown until they dismiss it."""

from collections.abc import Iterable
from enum import StrEnum

from flask_babel import _
from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Mapped, joinedload, mapped_column, relationship

from app.clubs.models.club import Club
from app.clubs.models.members import ClubId
from app.database import db
from app.database.model import Model, Parsed, intact
from app.models.players import PlayerId, player_of


class News(StrEnum):
    REMOVED = "removed"
    LEFT = "left"  # in another browser
    ORGANISER = "organiser"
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
        notices = intact(db.session.scalars(cls.of(device).options(joinedload(cls.club))))
        return [each for each in notices if intact([each.club])]

    @classmethod
    def send(cls, club: Club, player_ids: Iterable[int], news: News) -> None:
        for player_id in player_ids:
            db.session.merge(cls(club_id=club.id, player_id=player_id, news=news))

    @classmethod
    def clear(cls, club_id: int, player_id: int | None) -> None:
        db.session.execute(delete(cls).filter_by(club_id=club_id, player_id=player_id))

    @classmethod
    def clear_outdated(cls, club: Club) -> None:
        """A notice goes when it is no longer true."""
        for notice in intact(db.session.scalars(select(cls).filter_by(club_id=club.id))):
            member = club.member_of(notice.player_id)
            is_back = member and notice.news in (News.REMOVED, News.LEFT)
            if is_back or (notice.news is News.ORGANISER and member is not club.organiser):
                db.session.delete(notice)

    @property
    def text(self) -> str:
        club, confirmed = self.club.name, _("You are confirmed in %(club)s.", club=self.club.name)
        return {
            News.REMOVED: _(
                "The organiser has taken you out of %(club)s. You keep your rounds.", club=club
            ),
            News.LEFT: _(
                "You are out of %(club)s: you left it, or deleted your data, in another browser.",
                club=club,
            ),
            News.ORGANISER: _("You are now the organiser of %(club)s.", club=club),
            News.REFUSED: _(
                "%(club)s did not accept that this browser is one of its members.", club=club
            ),
        }.get(self.news) or f"{confirmed} {fate_of_score(self.news)}".strip()


def fate_of_score(news: News) -> str:
    return {
        News.COUNTED: _("The score that was waiting now counts."),
        News.TOO_LATE: _("The score that was waiting earns no points: its week had closed."),
        News.NOT_COUNTED: _("The score that was waiting does not count."),
    }.get(news, "")
