import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import FIRST_ROUND, Deals, Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.database import now_ms
from tests.support.lines import CODE, best, greedy
from tests.support.stored import play_holes, rows, tamper
from tests.support.waiting import finish_analyses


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


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"holes": "1"}, Kind(deals=Deals.GENTLE, holes=1)),
        ({"deals": "any"}, Kind()),
        ({"holes": " 3 ", "deals": "Gentle", "rules": "wrap"}, Kind(Rules.WRAP, Deals.GENTLE, 3)),
        ({"holes": "3", "deals": "winnable"}, Kind(deals=Deals.WINNABLE, holes=3)),
        ({"holes": None, "deals": None}, Kind()),
    ],
)
def test_the_kind_of_round_is_chosen_and_remembered(player, friend, fields, kind):
    assert player.open("/").code.kind == FIRST_ROUND
    page = player.new_round(**fields)
    assert (page.code.kind, len(page.all("[data-hole]"))) == (kind, kind.holes)
    assert friend.open(page.link).cards == page.cards
    assert player.new_round().code.kind == kind


@pytest.mark.parametrize("field", [{"holes": "2"}, {"holes": "nine"}, {"deals": "easy"}])
def test_a_kind_that_there_is_not_is_refused(player, field):
    player.open("/")
    reply = player.submit("[data-action=new]", **field)
    assert reply.status == 400
    assert f"“{next(iter(field))}”" in reply.text


@pytest.mark.parametrize("holes", [1, 3])
def test_a_short_round_is_an_ordinary_round(player, app, holes):
    code = RoundCode(Kind(holes=holes), 8)
    rival = play_holes(app, "rival", code, style=best).round.total
    assert f"Hole 1/{holes}" in player.open(f"/r/{code}").text
    for number in range(1, holes + 1):
        over = player.play(greedy(tee(code, number)))
        assert (over.one("#next").text == "Next hole") == (number < holes)
        page = player.press(action="next")
    assert [int(row["data-total"]) for row in page.all("[data-total]")] == [
        rival,
        page.stat("round"),
    ]
    assert len(page.one("#result-text").text.splitlines()[1]) == holes
    assert player.get(page.one("[data-rematch]")["href"]).code.kind == code.kind
    assert player.get(f"/r/{code}/review/{holes}").status == 200
    assert player.get(f"/r/{code}/review/{holes + 1}").status == 404
    finish_analyses()
    assert player.get(f"/r/{code}").all("#analysis a")
