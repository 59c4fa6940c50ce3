import pytest

from app.core.engine.rules import Rules
from app.database import now_ms
from tests.support.lines import CODE
from tests.support.stored import rows, tamper


@pytest.mark.parametrize("rules", Rules)
def test_a_new_round_has_the_chosen_rules_and_they_are_remembered(player, rules):
    player.open("/")
    page = player.new_round(rules=rules)
    assert page.code.rules is rules
    assert player.open("/").code == page.code
    assert player.page.one("[name=rules][checked]")["value"] == rules


def test_starting_another_round_keeps_one_that_has_a_move(player):
    player.open()
    begun = player.play("35").cards
    player.open()
    assert player.new_round(rules="wrap").stat("left") == 35
    assert player.open().cards == begun


def test_the_same_form_sent_twice_starts_one_round(player, app):
    player.open("/")
    first, second = player.submit("[data-action=new]"), player.submit("[data-action=new]")
    assert first.link == second.link
    assert len(rows(app)) == 1


def test_an_old_form_never_leads_back_into_a_begun_round(player):
    old = player.open("/")
    first = player.new_round()
    player.play("d")
    player.page = old
    assert player.new_round().link != first.link


def test_rounds_that_were_never_played_do_not_pile_up(player, app):
    player.open("/")
    links = {player.new_round().link for _ in range(3)}
    assert (len(links), len(rows(app))) == (3, 1)


def test_home_keeps_a_result_for_a_while_and_then_deals_again(player, app):
    player.play_holes()
    assert "Round complete" in player.open("/").text
    tamper(app, finished_at=now_ms() - 2 * 60 * 60 * 1000)
    fresh = player.open("/")
    assert (fresh.stat("left"), fresh.stat("hole")) == (35, 1)
    assert fresh.code != CODE


def test_settings_are_remembered(player):
    player.open("/help")
    page = player.submit("[name=sound]", theme="dark", left_handed="on", keys=None)
    assert "How to play" in page.one("h1").text
    root = player.open("/").one("html")
    assert (root["data-theme"], root["data-left-handed"]) == ("dark", "")
    assert not {"data-keys", "data-sound"} & set(root.attrs)


def test_one_setting_changed_in_an_old_tab_leaves_the_others(player):
    player.open("/help")
    player.submit("[name=sound]", left_handed="on", changed="left_handed")
    root = player.submit("[name=sound]", sound="on", changed="sound").one("html")
    assert {"data-left-handed", "data-sound"} <= set(root.attrs)


@pytest.mark.parametrize("back", ["https://example.org/", "//example.org", "/\\example.org", ""])
def test_a_form_leads_back_only_to_this_site(player, back):
    player.open("/help")
    assert player.submit("[name=sound]", follow=False, back=back).headers["Location"] == "/"
