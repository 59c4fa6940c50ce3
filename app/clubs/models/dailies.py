"""What a club's members did at the daily. It earns no points, so it is read from their games.

Seven days of a club can be 350 games. Only a few columns are read, and no model is made of a row.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, select

from app.clubs.models.members import Member, Membership
from app.clubs.models.my_clubs import ITS_MEMBER
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.prizes.medals import Medal
from app.core.prizes.play import Play
from app.database import db
from app.models.games import IS_LISTED, SavedGame


class Row(NamedTuple):
    """One member, with their first attempts."""

    number: int
    name: str
    colour: int
    play: Play | None  # of the last of the days
    medal: Medal | None  # for that play
    medals: dict[date, Medal]

    @property
    def total(self) -> int | None:
        return sum(self.play.scores) if self.play and self.play.is_finished else None

    @property
    def is_aided(self) -> bool:
        return bool(self.play and not self.play.can_win_gold)


def rows_by_club(club_ids: list[int], days: list[date]) -> dict[int, list[Row]]:
    """The members who are present, in the order of `Club.present`."""
    codes = [RoundCode.of_day(day, DAILY) for day in days]
    which = {"clubs": club_ids, "codes": codes}
    found = db.session.execute(_members_with_games(), which).all()
    rows = defaultdict(list)
    for (club_id, number, name), theirs in groupby(found, key=itemgetter(0, 1, 2)):
        player_ids, games = zip(*((each[3], each[4:]) for each in theirs), strict=True)
        plays = _plays(games)
        medals = {day: medal for day, play in plays.items() if (medal := play.medal)}
        colour, play = min(filter(None, player_ids), default=number), plays.get(days[-1])
        rows[club_id].append(Row(number, str(name), colour, play, medals.get(days[-1]), medals))
    return rows


def _plays(games: Iterable[tuple[Any, ...]]) -> dict[date, Play]:
    """Of two games of one day, the later row stands. A damaged one is passed over."""
    plays = {}
    for code, is_aided, hints, scores, pars, bests in games:
        is_readable = all(isinstance(each, tuple) for each in (scores, pars, bests))
        if is_readable and len(scores) <= len(pars) == len(bests) <= code.holes:
            is_finished = len(scores) == code.holes
            plays[code.day] = Play(
                code, is_finished, not is_aided, bool(hints), scores, pars, bests, clears=()
            )
    return plays


@cache
def _members_with_games() -> Select[*tuple[Any, ...]]:
    """Of a member's two games of one day, the one that was finished first sorts last."""
    is_wanted = SavedGame.code.in_(bindparam("codes", expanding=True)) & IS_LISTED
    return (
        select(Member.club_id, Member.number, Member.name, Membership.player_id)
        .add_columns(SavedGame.code, SavedGame.is_aided, SavedGame.hints)
        .add_columns(SavedGame.scores, SavedGame.pars, SavedGame.bests)
        .select_from(Member)
        .outerjoin(Membership, ITS_MEMBER & Membership.is_confirmed)
        .outerjoin(SavedGame, (SavedGame.player_id == Membership.player_id) & is_wanted)
        .where(Member.club_id.in_(bindparam("clubs", expanding=True)), Member.left_at.is_(None))
        .order_by(Member.club_id, Member.is_organiser.desc(), Member.joined_at, Member.number)
        .order_by(SavedGame.finished_at.desc().nulls_first(), SavedGame.played_at)
    )
