from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.daily.medals import Medal
from app.models.games import SavedGame


def daily(day, kind=DAILY):
    return RoundCode.of_day(date(2026, 3, day), kind)


@pytest.mark.parametrize(
    ("scores", "bests", "changes", "medal"),
    [
        ((0, 5, 5), (-3, 0, 0), {}, Medal.BRONZE),
        ((0, 5, 4), (-3, 0, 0), {}, Medal.SILVER),
        ((0, 3, 3), (-3, 0, 0), {}, Medal.SILVER),
        ((0, 3, 2), (-3, 0, 0), {}, Medal.GOLD),
        ((0, 4, 4), (0, 4, 4), {}, Medal.GOLD),
        ((0, 3, 2), (-3, 0, 0), {"is_aided": True}, Medal.BRONZE),
        ((0, 3, 2), (-3, 0, 0), {"attempt": 2}, None),
        ((0, 3), (-3, 0), {}, None),
    ],
)
def test_the_medal_on_a_day_whose_par_is_9(scores, bests, changes, medal):
    game = {"code": daily(1), "attempt": 1, "is_aided": False, "pars": (0, 5, 4)} | changes
    assert Medal.of(SavedGame(scores=scores, bests=bests, **game)) == medal
