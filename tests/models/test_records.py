"""A result's headline and Your rounds agree on each record."""

from app.core.engine.code import RoundCode
from app.core.engine.hole import longest_run
from app.core.engine.kinds import FIRST_ROUND, TOUR, Kind
from app.core.engine.rules import Rules
from tests.support.lines import CODE, best, greedy, lazy


def bests(player):
    figures = player.get("/rounds").all("[data-bests] div")
    return {each.dt.text: each.dd.text for each in figures}


def test_a_first_round_is_the_one_to_beat(player):
    first = player.play_holes(RoundCode(FIRST_ROUND, 1), style=greedy)
    player.play_holes(RoundCode(Kind(), 7), style=lazy)
    player.play_holes(CODE, holes=8, style=lazy)
    player.play_holes(CODE, holes=1, style=best)
    assert "personal best" not in player.page.text
    assert bests(player)["9 holes"] == f"{first.round.total - sum(first.pars)} over par"
    assert player.get("/rounds").all("[data-statistics=standard] dd")[0].text == "3"


def test_each_rule_set_has_its_own_best_and_the_list_gives_the_rules_and_the_score(player):
    wrap = player.play_holes(RoundCode(Kind(Rules.WRAP, holes=1), 3), style=best)
    player.play_holes(RoundCode(Kind(holes=1), 3), style=lazy)
    player.play_holes(RoundCode(Kind(holes=1), 4), style=greedy)
    assert "A personal best!" in player.page.text
    assert list(bests(player))[:2] == ["1 hole", "1 hole · Kings and Aces connect"]
    row = " ".join(player.get("/rounds").all("main .rows a")[-1].text.split())
    assert "Kings and Aces connect" in row
    assert f"Total {wrap.round.total} ".replace("-", "−") in row


def test_the_longest_run_may_be_on_the_tour_and_in_an_unfinished_round(player):
    player.play_holes(RoundCode(Kind(holes=1), 3), style=lazy)
    game = player.play_holes(RoundCode(TOUR, 1), holes=1, style=best)
    assert bests(player)["Longest run"] == str(longest_run(game.round.closed[0].moves))
    assert "3 holes" not in bests(player)
