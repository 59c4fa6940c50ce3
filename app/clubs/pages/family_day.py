"""A club's members at the daily, as a table and as text for a chat."""

from datetime import date
from functools import cache

from flask import session
from flask_babel import _, format_date
from sqlalchemy import Select, select
from sqlalchemy.orm import aliased

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.dailies import Row, rows_by_club
from app.clubs.models.members import Member, Membership
from app.clubs.pages import access
from app.core.calendar import DAY
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.daily.days import numbered_title
from app.daily.medals import medal_emoji
from app.database import db
from app.database.model import intact
from app.models.players import DEVICE
from app.table import grades
from app.web import invites, visitor
from app.web.labels import format_number

CLUBS_SHOWN = 2  # on a page that is not a club's own
ROWS_SHOWN = 10  # on a summary, which has the visitor's row too
DAYS_SHOWN = 7  # on a club's own page


class FamilyDay:
    def __init__(self, club: Club, me: Member, days: list[date], rows: list[Row]) -> None:
        self.club, self.days, self.code = club, days, RoundCode.of_day(days[-1], DAILY)
        self.rows = sorted(rows, key=_order)
        self.mine = next((row for row in rows if row.number == me.number), None)

    @classmethod
    def of_club(cls, club: Club, me: Member, day: date) -> "FamilyDay":
        days = [day - ago * DAY for ago in reversed(range(DAYS_SHOWN))]
        return cls(club, me, days, rows_by_club([club.id], days)[club.id])

    @classmethod
    def of_visitor(cls, day: date) -> list["FamilyDay"]:
        """The day in the first few of the visitor's clubs that have anyone else in them."""
        places = dict(db.session.execute(_first_clubs(), {"device": visitor.device()}).all())
        clubs = intact(places)
        rows = rows_by_club([club.id for club in clubs], [day]) if clubs else {}
        return [cls(club, places[club], [day], rows[club.id]) for club in clubs]

    @property
    def leading_rows(self) -> list[Row]:
        return [row for n, row in enumerate(self.rows) if n < ROWS_SHOWN or row is self.mine]

    @property
    def weekdays(self) -> list[tuple[date, str]]:
        return [(day, format_date(day, "ccccc")) for day in self.days]

    @property
    def title(self) -> str:
        return numbered_title(self.days[-1])

    @property
    def text(self) -> str:
        """The day as text for a chat. It links to the round, as the club's link lets readers in."""
        lines = [
            f"{self.club.name} · {self.title}",
            _("The lower your score, the better."),
        ]
        for row in self.rows:
            if (play := row.play) and row.medal:
                squares = "".join(map(grades.square, play.scores, play.pars))
                total = format_number(sum(play.scores))
                line = f"{row.name}: {total} {squares} {medal_emoji(row.medal)}"
                lines.append(" · ".join((line, _("with help"))) if row.is_aided else line)
        if waiting := [row.name for row in self.rows if row.total is None]:
            lines.append(_("Still to play: %(names)s", names=", ".join(waiting)))
        return "\n".join((*lines, invites.invite_url(self.code, self.club.token)))


def calling_club(code: RoundCode) -> Club | None:
    """A club that does not know this browser, and whose text or page has led it to this daily."""
    token = next(iter(invites.senders(code, Club.token)), session.get("invited"))
    club = token and my_clubs.readable_with_link(token)
    return club if club and not club.member_of(access.my_id()) else None


@cache
def _first_clubs() -> Select[Club, Member]:
    other = aliased(Member)
    others = select(other).where(other.club_id == Club.id, other.number != Member.number)
    mine = my_clubs.clubs_of(DEVICE).where(Membership.is_confirmed).add_columns(Member)
    return mine.where(others.where(other.left_at.is_(None)).exists()).limit(CLUBS_SHOWN)


def _order(row: Row) -> tuple[bool, bool, bool, int]:
    return row.play is None, row.total is None, row.is_aided, row.total or 0
