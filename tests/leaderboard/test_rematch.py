from datetime import date

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from tests.support.lines import CODE, daily
from tests.support.stored import play_holes


def test_play_another_passes_over_rounds_that_are_finished(player):
    code = RoundCode(Kind(holes=1), 8)
    player.play_holes(code.rematch)
    player.play_holes(code)
    assert player.page.one("[data-rematch]")["href"] == f"/r/{code.rematch.rematch}"


def test_a_chain_of_rematches_that_runs_in_a_circle_is_left(player, monkeypatch):
    code = RoundCode(Kind(holes=1), 8)
    monkeypatch.setattr(RoundCode, "rematch", code)
    player.play_holes(code)
    onward = player.get(player.page.one("[data-rematch]")["href"])
    assert (onward.code.kind, onward.stat("left")) == (code.kind, 35)


def offered(player):
    return RoundCode.parse(player.page.one("#rematch .button")["href"].removeprefix("/r/")).kind


@pytest.mark.parametrize("code", [daily(1), RoundCode(Kind(holes=3), 8)], ids=str)
def test_play_another_is_easy_until_classic_is_picked(player, code):
    player.play_holes(code)
    assert offered(player) == Kind(deals=Deals.GENTLE, holes=3)
    assert player.page.one("[name=deals][checked]")["value"] == "gentle"
    player.new_round(deals="any")
    player.open(f"/r/{code}")
    assert offered(player) == Kind(holes=3)


def test_after_a_classic_round_that_was_not_picked_another_is_one_press_away(player):
    player.play_holes()
    classic = player.page.one("[data-rematch]")
    assert (classic.text, classic["href"]) == ("Or: Classic round, 9 holes", f"/r/{CODE.rematch}")


def test_the_same_cards_are_promised_only_when_everyone_gets_them(player, friend):
    for code in (daily(1), CODE):
        friend.play_holes(code)
        player.play_holes(code)
        assert player.page.one("[data-rematch]").text == "Play the rematch"
        assert ("you all get the same" in player.page.text) == (code == CODE)
    player.play_holes(CODE.rematch)
    assert "you all get the same" not in player.open().text


def test_a_summary_left_open_updates_its_button_and_its_name_form(player, app):
    code = RoundCode(Kind(holes=3), 77)
    player.play_holes(code)
    assert player.page.one("#rematch .button").text == "Play another"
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
