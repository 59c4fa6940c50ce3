from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, LONG_DAILY, Kind
from app.daily.medals import Medal
from app.models.games import SavedGame
from tests.support.lines import best, daily, lazy
from tests.support.stored import play_holes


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


@pytest.mark.parametrize(
    ("total", "medal"),
    [(18, Medal.GOLD), (19, Medal.SILVER), (30, Medal.SILVER), (31, Medal.BRONZE)],
)
def test_gold_on_nine_holes_is_12_under_their_par_of_30(total, medal):
    game = {"code": daily(1, LONG_DAILY), "attempt": 1, "is_aided": False, "bests": (0,) * 9}
    assert Medal.of(SavedGame(scores=(total, *[0] * 8), pars=(6, *[3] * 8), **game)) == medal


def test_a_round_that_is_no_daily_wins_no_medal():
    game = {"attempt": 1, "is_aided": False, "scores": (0,), "pars": (9,), "bests": (0,)}
    assert Medal.of(SavedGame(code=RoundCode(Kind(holes=1), 1), **game)) is None


@pytest.mark.parametrize(("three", "nine"), [(best, lazy), (lazy, best)])
def test_a_day_has_the_better_of_its_two_medals(player, clock, three, nine):
    player.play_holes(daily(11), style=three)
    player.play_holes(daily(11, LONG_DAILY), style=nine)
    medal = player.get("/today").one("[data-medal]")
    assert (medal["data-medal"], medal["aria-label"]) == ("gold", "Gold")


def test_the_twentieth_day_with_a_medal_wins_its_months_trophy(player, app, clock):
    def trophy():
        return " ".join(player.get("/rounds?month=2026-01").one(".trophy").text.split())

    device = player.device
    for day in (date(2025, 12, 31), *(date(2026, 1, n) for n in range(1, 20)), date(2026, 2, 1)):
        play_holes(app, device, RoundCode.of_day(day, DAILY), style=lazy)
    play_holes(app, device, RoundCode.of_day(date(2026, 1, 1), LONG_DAILY), style=lazy)
    play_holes(app, device, last := RoundCode.of_day(date(2026, 1, 31), DAILY), 2, lazy)
    assert trophy().startswith("1 more medal wins")
    play_holes(app, device, last, 1, lazy)
    assert trophy() == "This month’s trophy is yours!"
