"""How far a player has got. It all follows from their games, so nothing else is stored."""

from typing import NamedTuple

from sqlalchemy import case, func

from app.core.engine.code import RoundCode
from app.database import db
from app.models import queries
from app.models.games import SavedGame
from app.tour.regions import CODES, Region

ALL_STARS = 3  # of a course


class Best(NamedTuple):
    """Over all of a player's attempts at one course."""

    stars: int = 0
    is_gold: bool = False
    finished_at: int | None = None  # for the first time


def stars_of(saved: SavedGame) -> int:
    return 0 if saved.hints else sum(score <= 0 for score in saved.scores)


# The same in SQL. The range passes over a damaged value.
_STARS = case(
    (
        (SavedGame.hints == 0) & SavedGame.holes_cleared.between(0, ALL_STARS),
        SavedGame.holes_cleared,
    ),
    else_=0,
)
_IS_GOLD = (_STARS == ALL_STARS) & queries.IS_FIRST_ATTEMPT & ~SavedGame.is_aided
_FINISHED_AT = case((SavedGame.finished_at.between(0, 10**14), SavedGame.finished_at))


class Progress:
    def __init__(self, device: str) -> None:
        figures = func.max(_STARS), func.count().filter(_IS_GOLD) > 0, func.min(_FINISHED_AT)
        query = queries.games_of(device).where(SavedGame.code.in_(CODES)).group_by(SavedGame.code)
        rows = db.session.execute(query.with_only_columns(SavedGame.code, *figures))
        self.bests = dict.fromkeys(CODES, Best()) | {code: Best(*rest) for code, *rest in rows}

    def stars(self, codes: list[RoundCode] = CODES) -> int:
        return sum(self.bests[code].stars for code in codes)

    def is_finished(self, codes: list[RoundCode] = CODES) -> bool:
        return all(self.bests[code].finished_at for code in codes)

    def next_course(self, after: RoundCode | None = None) -> RoundCode | None:
        """The first that is unfinished, or else lacks a star, going on from that one."""
        at = CODES.index(after) if after else -1
        ahead = CODES[at + 1 :] + CODES[: max(0, at)]
        unfinished = (code for code in ahead if not self.bests[code].finished_at)
        lacking = (code for code in ahead if self.bests[code].stars < ALL_STARS)
        return next(unfinished, None) or next(lacking, None)

    def finishes_the_tour(self, saved: SavedGame) -> bool:
        return self._finishes(saved, CODES)

    def finishes_its_region(self, saved: SavedGame) -> bool:
        return self._finishes(saved, Region.of(saved.code).codes)

    def _finishes(self, saved: SavedGame, codes: list[RoundCode]) -> bool:
        last = max(self.bests[code].finished_at or 0 for code in codes)
        return self.is_finished(codes) and saved.finished_at == last
