"""One and three holes, and gentle deals."""

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import FIRST_ROUND, Deals, Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from tests.support.lines import CODE, best, greedy
from tests.support.stored import play_holes
from tests.support.waiting import finish_analyses

THREE = RoundCode(Kind(holes=3), 8)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"holes": "1"}, Kind(holes=1)),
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
        assert (over.one("#next").text == "Finish round") == (number == holes)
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


def test_statistics_keep_each_length_apart(player):
    games = [player.play_holes(code) for code in (CODE, THREE, RoundCode(Kind(holes=3), 9))]
    sheets = {
        each["data-statistics"]: each for each in player.get("/rounds").all("[data-statistics]")
    }
    assert {key: each.dd.text for key, each in sheets.items()} == {
        "standard-3": "2",
        "standard": "1",
    }
    to_par = [game.round.total - sum(game.pars) for game in games]
    assert (
        sheets["standard-3"]
        .select_one(".chart")["aria-label"]
        .endswith(f": {to_par[1]}, {to_par[2]}")
    )
