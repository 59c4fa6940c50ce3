"""How far a player has got on the tour."""

from typing import NamedTuple

from app.core.engine.code import RoundCode
from app.core.prizes.adding_up import COURSES_OF_THE_TOUR, STARS_OF_THE_TOUR
from app.core.prizes.prize import GOLD, Levels, Prize
from app.core.tour import CODES
from app.models import prizes
from app.models.players import player_of

ALL_STARS = 3  # of a course


class Best(NamedTuple):
    """What a player has won over all their attempts at one course."""

    holes: tuple[bool, ...]  # whether each has its star
    is_gold: bool
    is_finished: bool

    @classmethod
    def at(cls, code: RoundCode, held: Levels) -> "Best":
        holes, course = tuple(star in held for star in Prize.stars(code)), Prize.course(code)
        return cls(holes, is_gold=held.get(course) == GOLD, is_finished=course in held)

    @property
    def stars(self) -> int:
        return sum(self.holes)


class Progress:
    def __init__(self, device: str) -> None:
        held = prizes.held(player_of(device), [*STARS_OF_THE_TOUR, *COURSES_OF_THE_TOUR])
        self.bests = {code: Best.at(code, held) for code in CODES}

    def stars(self, codes: list[RoundCode] = CODES) -> int:
        return sum(self.bests[code].stars for code in codes)

    def is_finished(self, codes: list[RoundCode] = CODES) -> bool:
        return all(self.bests[code].is_finished for code in codes)

    def next_course(self, after: RoundCode | None = None) -> RoundCode | None:
        """Going on from `after`, the first course that is unfinished, or else lacks a star."""
        at = CODES.index(after) if after else -1
        ahead = CODES[at + 1 :] + CODES[: max(0, at)]
        unfinished = (code for code in ahead if not self.bests[code].is_finished)
        lacking = (code for code in ahead if self.bests[code].stars < ALL_STARS)
        return next(unfinished, None) or next(lacking, None)
