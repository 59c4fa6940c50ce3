"""A player's recent skill and its rank, from their finished, unaided first attempts."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from flask_babel import _
from sqlalchemy import Select

from app.core.caddie.skill import HOLES_FOR_A_RANK, RANKS, RECENT_HOLES, rank, recent_skill
from app.core.engine.kinds import LENGTHS
from app.core.engine.rules import Rules
from app.models import queries
from app.models.games import IS_FINISHED, SavedGame
from app.models.records import category_of

RANKED_LENGTHS = [holes for holes in LENGTHS if holes > 1]
RANKED = [category_of(rules, holes) for rules in Rules for holes in RANKED_LENGTHS]


def rank_name(recent: int) -> str:
    names = (_("Beginner"), _("Learner"), _("Regular"), _("Skilled"), _("Expert"), _("Master"))
    return str(names[rank(recent)])


class Ranking(NamedTuple):
    games: list[SavedGame]  # the latest first

    @classmethod
    def of(cls, device: str) -> "Ranking":
        return cls(_latest(_counting(device)))

    @classmethod
    def after(cls, device: str, saved: SavedGame) -> "Ranking":
        """The ranking as it stood when that game was finished."""
        return cls(_latest(_counting(device).where(SavedGame.finished_at <= saved.finished_at)))

    def without(self, saved: SavedGame) -> "Ranking":
        return Ranking([each for each in self.games if each.id != saved.id])

    @property
    def skill(self) -> int | None:
        return recent_skill(each.analyses for each in self.games if each.is_analysed)

    @property
    def holes_lacking(self) -> int:
        """How many more holes the player needs for a rank."""
        return HOLES_FOR_A_RANK - sum(each.code.holes for each in self.games if each.is_analysed)

    @property
    def next_rank_at(self) -> int | None:
        return next((start for start in RANKS if start > (self.skill or 0)), None)

    @property
    def unanalysed(self) -> list[SavedGame]:
        return [each for each in self.games if not each.is_analysed]


def _counting(device: str) -> Select[SavedGame]:
    """Courses are left out, since holes that are chosen to be easy or hard would distort a rank.

    So are rounds of one hole, which is too little to tell a skill by.
    """
    mine = queries.games_of(device).where(IS_FINISHED, SavedGame.counts)
    return mine.where(~SavedGame.is_aided, SavedGame.category.in_(RANKED))


def _latest(games: Select[SavedGame]) -> list[SavedGame]:
    """Load one game more than the rank needs, so that a summary can show it before and after."""
    most = RECENT_HOLES // min(RANKED_LENGTHS) + 1
    found = queries.every(games.order_by(*queries.LAST_FINISHED_FIRST).limit(most))
    holes = list(accumulate(each.code.holes for each in found[1:]))
    return found[: bisect_left(holes, RECENT_HOLES) + 2]
