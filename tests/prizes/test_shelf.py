from datetime import date

import pytest

from app.core.prizes.goals import FEATS, GOALS, LOOKS
from app.core.prizes.prize import GOLD, HOLES, RUN, WON, Prize
from app.core.tour import CODES
from tests.support.lines import best
from tests.support.prizes import give, on_shelf
from tests.support.stored import rows, statements


def wanted(player):
    return {each["data-wanted"]: each.text for each in player.get("/prizes").all("[data-wanted]")}


def test_a_stranger_has_nothing_and_is_told_how_each_is_won(player, app):
    assert (on_shelf(player), rows(app)) == ([], [])
    how = wanted(player)
    assert next(iter(how)) == "card-back-daisies"
    assert {goal.prize.key for goal in GOALS} < how.keys()
    assert "Play 15 cards in a row" in how["feat-run-15"]


def test_it_has_looks_feats_months_regions_and_gold_courses(player):
    medals = {Prize.medal(date(2026, 1, day)): WON for day in range(1, 21)}
    courses = {Prize.course(code): WON for code in CODES[1:6]}
    give(player, {HOLES: 7, RUN: 15, Prize.course(CODES[0]): GOLD} | medals | courses)
    assert on_shelf(player) == [
        *("feat-run-15", "month-2026-01-01", "region-1"),
        *("card-back-daisies", "table-forest", f"course-{CODES[0]}"),
    ]
    assert not wanted(player).keys() & set(on_shelf(player))


@pytest.mark.parametrize(("holes", "nearest"), [(99, "table-coast"), (100, "region-1")])
def test_the_nearest_comes_first(player, holes, nearest):
    give(player, {HOLES: holes} | {Prize.course(code): WON for code in CODES[:5]})
    assert next(iter(wanted(player))) == nearest


def test_someone_who_has_won_everything_has_only_this_month_ahead(player, clock):
    records = {goal.record: goal.needed for goal in GOALS}
    give(player, records | {Prize.course(code): GOLD for code in CODES})
    assert list(wanted(player)) == ["month-2026-03-01"]
    assert len(on_shelf(player)) == len(LOOKS) + len(FEATS) + 6 + 36


def test_the_shelf_reads_no_game(player, app):
    player.play_holes(CODES[0], style=best)
    with statements(app) as seen:
        player.get("/prizes")
    assert seen
    assert not [statement for statement in seen if "games" in statement]
