import pytest

from app.core.caddie.analyser import analyse
from app.core.solver.hints import solved
from app.web import jobs
from tests.support.lines import CODE, START, best, greedy
from tests.support.stored import rows

REVIEW = f"/r/{CODE}/review/1"


def test_a_retry_is_measured_from_where_it_began_and_restarts_there(player):
    player.play_holes(holes=1)
    began = player.open(player.get(f"{REVIEW}?step=19").one("#retry")["href"])
    assert "You scored 8." in began.text
    assert "Nothing to undo" in player.press(action="undo").text
    player.play("dd")
    assert player.press(action="restart").cards == began.cards


@pytest.mark.parametrize("htmx", [True, False])
def test_trying_again_changes_no_score(player, app, htmx):
    player.play_holes(holes=1)
    before = rows(app)
    player.open(player.get(f"{REVIEW}?go=mistake").one("#retry")["href"])
    assert "Better: " in player.page.one(".note").text
    assert player.press(htmx, action="hint").all("[data-hinted]")
    end = player.play(best(START.after(greedy(START)[:8])), htmx)
    assert "Better this time, by 6 cards" in end.text
    assert player.get(end.one("#next")["href"]).all(".lesson .better")
    assert player.press(htmx, action="next").status == 400
    assert player.get(f"/r/{CODE}/retry/1?moves=111").status == 400
    assert rows(app) == before


def test_trying_again_from_ever_new_positions_meets_the_limit(player, monkeypatch):
    player.play_holes(holes=1)
    monkeypatch.setattr(jobs, "SOLVE_COST", 100)
    solved.clear()
    tries = [player.get(f"/r/{CODE}/retry/1?moves={'d' * n}").status for n in (1, 1, 1, 2, 3, 4)]
    assert (tries[:4], tries[-1]) == ([200] * 4, 429)


def test_try_again_has_its_advice_from_any_worker_until_the_turn_is_over(player, new_jobs):
    player.play_holes(holes=1)
    player.open(f"/r/{CODE}/retry/1?moves={greedy(START)[:8]}&step=8")
    assert "Better: " in player.page.one(".note").text
    assert "Better: " not in player.play("d").one(".note").text
    assert "Better: " in player.press(action="undo").one(".note").text
    better = analyse(START, greedy(START)).analysis.mistakes[0].better
    assert "That was the caddie’s play" in player.play(better + "d").one(".note").text


def test_a_hint_follows_the_caddies_advice_for_as_long_as_that_is_given(player):
    player.play_holes(holes=1)
    for mistake in analyse(START, greedy(START)).analysis.mistakes:
        player.open(f"/r/{CODE}/retry/1?moves={greedy(START)[: mistake.step]}&step={mistake.step}")
        for move in mistake.better + "d":
            page = player.press(action="hint")
            assert page.one("[data-hinted]").parent.get("data-column", "d") == move
            assert "caddie’s advice" in page.one(".remark").text
            player.play(move)
        assert "Hints see the face-down cards" in player.press(action="hint").text
