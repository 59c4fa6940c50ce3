"""How far a player has got: at one course, on the tour, and through the weeks."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from sqlalchemy import func, select

from app.core.engine.code import RoundCode
from app.core.engine.kinds import STARS
from app.core.prizes.prize import GOLD, Levels, Prize, Sort
from app.core.tour import CODES, weeks_back_from
from app.database import db
from app.models import prizes
from app.models.games import IS_FINISHED, IS_UNTOUCHED, SavedGame
from app.models.players import player_of


class Best(NamedTuple):
    """What a player has won over all their attempts at one course."""

    code: RoundCode
    holes: tuple[bool, ...]  # whether each has its star
    is_gold: bool
    is_finished: bool
    attempt: int  # the one that a link to the course opens, or 0 if none has been begun

    @classmethod
    def at(cls, code: RoundCode, held: Levels, attempt: int) -> "Best":
        holes, course = tuple(star in held for star in Prize.stars(code)), Prize.course(code)
        return cls(code, holes, held.get(course) == GOLD, course in held, attempt)

    @property
    def stars(self) -> int:
        return sum(self.holes)


def bests_at(device: str, codes: Sequence[RoundCode]) -> dict[RoundCode, Best]:
    wanted = [prize for code in codes for prize in (Prize.course(code), *Prize.stars(code))]
    held, attempts = prizes.held(player_of(device), wanted), _attempts_to_open(device, codes)
    return {code: Best.at(code, held, attempts.get(code, 0)) for code in codes}


def best_at(device: str, code: RoundCode) -> Best:
    return bests_at(device, [code])[code]


# The attempt in progress comes first. Then come the results, by their stars, gold and total.
_PRECEDENCE = func.row_number().over(
    partition_by=SavedGame.code,
    order_by=(
        IS_FINISHED,
        ~IS_FINISHED & ~SavedGame.counts,
        func.length(SavedGame.clears).desc(),
        ~SavedGame.counts | SavedGame.is_aided,
        SavedGame.to_par,
        SavedGame.attempt,
    ),
)


def _attempts_to_open(device: str, codes: Sequence[RoundCode]) -> dict[object, int]:
    begun = (
        select(SavedGame.code, SavedGame.attempt, _PRECEDENCE.label("place"))
        .where(SavedGame.player_id == player_of(device), SavedGame.code.in_(codes), ~IS_UNTOUCHED)
        .subquery()
    )
    rows = db.session.execute(select(begun.c.code, begun.c.attempt).where(begun.c.place == 1))
    return {row.code: row.attempt for row in rows}


class Progress:
    """The tour's courses, this week's, and any others that are asked for."""

    def __init__(self, device: str, today: date, *others: RoundCode) -> None:
        self.device, week = device, RoundCode.of_week(today)
        self.bests = bests_at(device, [*CODES, week, *others])
        self.week = self.bests[week]

    def stars(self, codes: list[RoundCode] = CODES) -> int:
        return sum(self.bests[code].stars for code in codes)

    def is_finished(self, codes: list[RoundCode] = CODES) -> bool:
        return all(self.bests[code].is_finished for code in codes)

    def next_on_tour(self, after: RoundCode | None = None) -> Best | None:
        """Going on from `after`, the first course that is unfinished, or else lacks a star."""
        at = CODES.index(after) if after else -1
        ahead = [self.bests[code] for code in CODES[at + 1 :] + CODES[: max(0, at)]]
        unfinished = (best for best in ahead if not best.is_finished)
        lacking = (best for best in ahead if best.stars < STARS)
        return next(unfinished, None) or next(lacking, None)

    def next_course(self, after: RoundCode | None = None) -> Best | None:
        """A finished tour leads on to the weeks, and so does a week."""
        is_after_week = after is not None and not after.is_on_tour
        week = self._latest_unfinished_week() if is_after_week or self.is_finished() else None
        return week or self.next_on_tour(None if is_after_week else after)

    def _latest_unfinished_week(self) -> Best | None:
        if not self.week.is_finished:
            return self.week
        finished = prizes.held_of(player_of(self.device), [Sort.COURSE])
        weeks = weeks_back_from(self.week.code)
        code = next((code for code in weeks if Prize.course(code) not in finished), None)
        return best_at(self.device, code) if code else None
