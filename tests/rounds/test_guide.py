import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.rules import Rules
from tests.support.lines import CODE, OTHER_CODE, START, greedy
from tests.support.stored import play_holes


@pytest.fixture
def database():
    return {}


@pytest.mark.parametrize("address", ["/", f"/r/{CODE}", "/daily"])
def test_the_first_hole_teaches_however_the_browser_arrived(player, app, address):
    play_holes(app, "leader")
    guide = player.open(address).one("[data-guide]").text
    assert "Clear the columns" in guide
    assert "The pile shows " in guide


def test_the_guide_says_what_fits_or_to_draw_and_goes_when_it_has_done_its_job(player):
    assert "a Queen fits" in player.open().one("[data-guide]").text
    assert "press Draw" in player.play("34").one("[data-guide]").text
    assert not player.play(greedy(START)[2:12]).all("[data-guide]")
    assert not player.open(f"/r/{OTHER_CODE}").all("[data-guide]")


def test_the_guide_can_be_dismissed_for_good(player):
    address = player.open().one("[data-guide] button")["formaction"]
    assert player.send("POST", address, data=player.page.table_form[1]).cards == player.page.cards
    assert not player.open("/").all("[data-guide]")


def test_under_strict_rules_it_says_why_a_queen_does_not_go_on_a_king(player):
    page = player.open(f"/r/{RoundCode(Kind(Rules.STRICT), 6)}")
    assert page.all("[data-column] > [data-card^=Q]:last-child")
    assert page.one("[data-guide] b").text == (
        "Under strict rules nothing goes on a King, so press Draw."
    )
