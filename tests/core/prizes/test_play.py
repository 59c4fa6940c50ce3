import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import LONG_DAILY, Deals, Kind
from app.core.prizes.medals import Medal
from app.core.prizes.play import Play
from app.core.prizes.prize import CLASSIC_CLEARS, CLEARS, FINISHED, GOLD, SPARE, Prize
from app.core.tour import CODES
from tests.support.lines import daily

PLAY = Play(daily(1), True, True, False, (0, 3, 2), (0, 5, 4), (-3, 0, 0), clears=(1,))


@pytest.mark.parametrize(
    ("changes", "medal"),
    [
        ({"scores": (0, 5, 8)}, Medal.BRONZE),
        ({"scores": (0, 5, 7)}, Medal.SILVER),
        ({"scores": (0, 3, 3)}, Medal.SILVER),
        ({}, Medal.GOLD),
        ({"scores": (0, 4, 4), "bests": (0, 4, 4)}, Medal.GOLD),
        ({"can_win_gold": False}, Medal.SILVER),
        ({"can_win_gold": False, "scores": (0, 5, 8)}, Medal.BRONZE),
        ({"can_win_gold": False, "has_hints": True}, Medal.BRONZE),
        ({"is_finished": False}, None),
        ({"code": daily(1, LONG_DAILY)}, None),
        ({"code": RoundCode(Kind(holes=3), 1)}, None),
    ],
)
def test_the_medal_on_a_day_whose_par_is_9(changes, medal):
    assert PLAY._replace(**changes).medal == medal


@pytest.mark.parametrize(
    ("changes", "level"),
    [
        ({}, GOLD),
        ({"can_win_gold": False}, FINISHED),
        ({"clears": (1, 3)}, FINISHED),
        ({"is_finished": False}, None),
    ],
)
def test_a_course_is_gold_for_three_stars_at_the_first_go(changes, level):
    play = PLAY._replace(code=CODES[0], scores=(0, 0, 0), clears=(1, 2, 3))._replace(**changes)
    assert play.earned.get(Prize.course(CODES[0])) == level


@pytest.mark.parametrize(("deals", "classic"), [(Deals.ANY, 2), (Deals.GENTLE, None)])
def test_a_hole_with_a_hint_sets_no_record(deals, classic):
    code = RoundCode(Kind(deals=deals, holes=3), 1)
    earned = PLAY._replace(code=code, scores=(-2, -9, 0), clears=(1, 3)).earned
    assert (earned[SPARE], earned[CLEARS], earned.get(CLASSIC_CLEARS)) == (2, 2, classic)
