"""A club's members at the daily. It earns no points, so it is read from their games."""

from datetime import date
from typing import NamedTuple

from flask import session
from flask_babel import _
from sqlalchemy import select

from app.clubs.models import my_clubs
from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.pages import access, this_week
from app.core.calendar import DAY
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.prizes.medals import Medal
from app.daily.days import numbered_title
from app.daily.medals import medal_emoji
from app.models import queries
from app.models.games import IS_LISTED, SavedGame
from app.table import grades
from app.web import invites, visitor
from app.web.labels import format_number

CLUBS_SHOWN = 2  # on a page that is not a club's own


class Row(NamedTuple):
    member: Member
    saved: SavedGame | None  # of that day's daily
    medals: dict[date, Medal]

    @property
    def total(self) -> int | None:
        return sum(self.saved.scores) if self.saved and self.saved.is_finished else None


class FamilyDay:
    def __init__(self, club: Club, me: Member, day: date, days: int = 1) -> None:
        self.club, self.me, self.code = club, me, RoundCode.of_day(day, DAILY)
        self.days = [day - ago * DAY for ago in reversed(range(days))]
        self._codes = {each: RoundCode.of_day(each, DAILY) for each in self.days}
        games = self._games()
        rows = (Row(m, games.get((m, self.code)), self._medals(m, games)) for m in club.present)
        self.rows = sorted(rows, key=_order)

    @classmethod
    def of_visitor(cls, day: date) -> list["FamilyDay"]:
        """The day in the first few of the visitor's clubs that have anyone else in them."""
        clubs, my_id = my_clubs.caught_up(visitor.device()), access.my_id()
        mine = [(club, me) for club in clubs if (me := club.member_of(my_id)) and club.present[1:]]
        return [cls(club, me, day) for club, me in mine[:CLUBS_SHOWN]]

    def _games(self) -> dict[tuple[Member, RoundCode], SavedGame]:
        """Where a member has played in two browsers, the game that was finished first is taken."""
        club, codes = self.club, self._codes.values()
        members = {player: member for member in club.present for player in club.holders(member)}
        query = select(SavedGame).where(
            SavedGame.code.in_(codes), SavedGame.player_id.in_(members), IS_LISTED
        )
        first_last = query.order_by(SavedGame.finished_at.desc().nulls_first(), SavedGame.played_at)
        return {(members[s.player_id], s.code): s for s in queries.every(first_last)}

    def _medals(
        self, member: Member, games: dict[tuple[Member, RoundCode], SavedGame]
    ) -> dict[date, Medal]:
        """These are the medals of the first attempts, whose scores the table shows."""
        played = {day: games.get((member, code)) for day, code in self._codes.items()}
        return {
            day: medal for day, saved in played.items() if saved and (medal := saved.play.medal)
        }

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
        for member, saved, _medals in self.rows:
            if saved and (medal := saved.play.medal):
                squares = "".join(map(grades.square, saved.scores, saved.pars))
                total = format_number(sum(saved.scores))
                line = f"{member.name}: {total} {squares} {medal_emoji(medal)}"
                lines.append(" · ".join((line, _("with help"))) if saved.is_aided else line)
        if waiting := [row.member for row in self.rows if row.total is None]:
            lines.append(_("Still to play: %(names)s", names=this_week.names(waiting)))
        return "\n".join((*lines, invites.invite_url(self.code, self.club.token)))


def calling_club(code: RoundCode) -> Club | None:
    """A club that does not know this browser, and whose text or page has led it to this daily."""
    token = next(iter(invites.senders(code, Club.token)), session.get("invited"))
    club = token and my_clubs.readable_with_link(token)
    return club if club and not club.member_of(access.my_id()) else None


def _order(row: Row) -> tuple[bool, bool, bool, int]:
    is_aided = bool(row.saved and row.saved.is_aided)
    return row.saved is None, row.total is None, is_aided, row.total or 0
