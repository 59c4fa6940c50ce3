import pytest

from app.core.engine.refusals import IllegalMove
from app.table import sentences
from tests.support.lines import CODE, OTHER_CODE, START, drawn, greedy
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


@pytest.mark.parametrize(("card", "top"), [("KC", "AD"), ("AC", "KD")])
def test_a_king_refused_on_an_ace_says_that_they_can_connect(app, card, top):
    with pytest.raises(IllegalMove) as refusal:
        drawn(card, top).after("1")
    with app.test_request_context():
        assert "A new round can have them connect" in sentences.refusal(refusal.value)


@pytest.mark.parametrize("meanwhile", ["", "d"])
def test_one_undo_brings_back_all_that_restart_took_off(player, meanwhile):
    player.open()
    played = player.play(greedy(START)[:30]).cards
    assert not player.press(action="restart").one("#undo").has_attr("aria-disabled")
    for move in meanwhile:
        player.play(move)
        player.press(action="undo")
    player.open()
    assert player.press(action="undo").cards == played


def test_deleting_twice_is_not_an_error(player):
    player.play_holes(holes=1)
    player.open("/me/delete")
    for _ in range(2):
        assert "have been deleted" in player.submit(".danger").text


def test_cards_are_kept_from_whatever_recolours_or_translates_a_page(player):
    page = player.open()
    assert page.all("meta[name=darkreader-lock]")
    assert all(card.find_parent(translate="no") for card in page.all("[data-card]"))
