from datetime import date

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from tests.support.lines import CODE
from tests.support.stored import play_holes


def test_play_another_passes_over_rounds_that_are_finished(player):
    code = RoundCode(Kind(holes=1), 8)
    player.play_holes(code.rematch)
    player.play_holes(code)
    assert player.page.one("[data-rematch]")["href"] == f"/r/{code.rematch.rematch}"


def test_a_summary_left_open_updates_its_button_and_its_name_form(player, app):
    code = RoundCode(Kind(holes=1), 77)
    player.play_holes(code)
    assert player.page.one("[data-rematch]").text == "Play another"
    play_holes(app, "friend", code)
    player.twin().rename("Ada")
    live = player.get(f"/r/{code}/leaderboard/live?holes=0")
    assert live.one("#rematch[hx-swap-oob] a").text == "Play the rematch"
    assert not live.one("#naming[hx-swap-oob]").text


def test_a_rematch_is_the_same_for_everyone_and_shows_who_has_begun_it(player, friend):
    player.play_holes()
    friend.play_holes()
    friend.rename("Bo")
    assert player.page.one("a[data-rematch]")["href"] == f"/r/{CODE.rematch}"
    friend.play_holes(CODE.rematch, holes=1)
    assert player.open().one("#rematchers").text == "Already on the rematch: Bo"


def test_a_rematch_keeps_the_rules_and_its_code_is_pinned():
    assert str(CODE.rematch) == "19HDZK2M"
    rematch = RoundCode(Kind(Rules.STRICT, Deals.WINNABLE), 5).rematch
    assert rematch.kind == Kind(Rules.STRICT, Deals.WINNABLE)
    assert not RoundCode.of_day(date(2026, 1, 1)).rematch.kind.daily
