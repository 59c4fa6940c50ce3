"""The codes of the tour's courses, and the regions that they fall into."""

from app.core.engine.code import RoundCode
from app.core.engine.kinds import COURSES, TOUR

IN_A_REGION = 6

CODES = [RoundCode(TOUR, number) for number in COURSES]
CODES_BY_REGION = {
    number: CODES[first : first + IN_A_REGION]
    for number, first in enumerate(range(0, len(CODES), IN_A_REGION), start=1)
}
