"""How far a player has got. It all follows from their games, so nothing else is stored."""

from typing import Any, NamedTuple

from sqlalchemy import Row, Select, func

from app.core.engine.code import RoundCode
from app.database import db
from app.database.model import END_OF_TIME
from app.models import queries
from app.models.games import SavedGame
from app.tour.regions import CODES, Region

ALL_STARS = 3  # of a course


class Best(NamedTuple):
    """What a player has won over all their attempts at one course."""

    stars: int = 0
    is_gold: bool = False
    finished_at: int | None = None  # for the first time


def stars_of(attempt: SavedGame | Row[*tuple[Any, ...]]) -> int:
    cleared = attempt.holes_cleared
    # The range passes over a damaged value.
    return int(cleared or 0) if cleared in range(ALL_STARS + 1) and not attempt.hints else 0


def is_gold(attempt: SavedGame | Row[*tuple[Any, ...]]) -> bool:
    return stars_of(attempt) == ALL_STARS and attempt.counts and not attempt.is_aided


class Progress:
    def __init__(self, device: str) -> None:
        self.bests = dict.fromkeys(CODES, Best())
        for attempt in db.session.execute(_attempts(device)):
            best, stars = self.bests[attempt.code], stars_of(attempt)
            finished_at = min(filter(None, (best.finished_at, attempt.finished_at)), default=None)
            self.bests[attempt.code] = Best(
                max(best.stars, stars), best.is_gold or is_gold(attempt), finished_at
            )

    def stars(self, codes: list[RoundCode] = CODES) -> int:
        return sum(self.bests[code].stars for code in codes)

    def is_finished(self, codes: list[RoundCode] = CODES) -> bool:
        return all(self.bests[code].finished_at for code in codes)

    def next_course(self, after: RoundCode | None = None) -> RoundCode | None:
        """Going on from `after`, the first course that is unfinished, or else lacks a star."""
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


def _attempts(device: str) -> Select[*tuple[Any, ...]]:
    """Attempts that went alike are one row, so the rows do not grow with the player's history."""
    alike = SavedGame.code, SavedGame.holes_cleared, SavedGame.is_aided
    is_a_time = SavedGame.finished_at.between(0, END_OF_TIME)
    on_tour = queries.games_of(device).where(SavedGame.code.in_(CODES))
    return on_tour.group_by(*alike, SavedGame.hints).with_only_columns(
        *alike,
        SavedGame.hints,
        (func.count().filter(SavedGame.counts) > 0).label("counts"),
        func.min(SavedGame.finished_at).filter(is_a_time).label("finished_at"),
    )
