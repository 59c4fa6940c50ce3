"""The codes of the tour's courses, the regions that they fall into, and the weeks' courses."""

from app.core.engine.code import WEEKS, RoundCode
from app.core.engine.kinds import COURSES, TOUR, WEEKLY

IN_A_REGION = 6

CODES = [RoundCode(TOUR, number) for number in COURSES]
CODES_BY_REGION = {
    number: CODES[first : first + IN_A_REGION]
    for number, first in enumerate(range(0, len(CODES), IN_A_REGION), start=1)
}


def weeks_back_from(latest: RoundCode) -> list[RoundCode]:
    """That course of the week and all before it, the latest first."""
    return [RoundCode(WEEKLY, seed) for seed in range(latest.seed, WEEKS[0] - 1, -1)]
