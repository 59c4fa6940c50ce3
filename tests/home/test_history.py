from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.rules import Rules
from tests.support.lines import OTHER_CODE, lazy
from tests.support.stored import play_holes
from tests.support.transfers import listed


def test_rounds_are_listed_to_resume_and_to_open_in_pages(player):
    codes = [RoundCode(Kind(), seed) for seed in range(6)]
    for code in codes:
        player.play_holes(code, style=lazy)
    player.play_holes(OTHER_CODE, holes=2)
    first = player.get("/rounds")
    assert listed(first) == [f"/r/{code}" for code in (OTHER_CODE, *codes[:0:-1])]
    assert listed(player.get(first.one("[rel=next]")["href"]))[1:] == [f"/r/{codes[0]}"]


def test_an_empty_your_rounds_says_how_to_get_rounds_back(player):
    assert "recovery link" in player.get("/rounds").one("[data-how-to-recover]").text


def test_turning_one_list_leaves_the_other_and_a_round_with_no_move_is_not_listed(player, app):
    for seed in range(12):
        play_holes(
            app, player.device, RoundCode(Kind(Rules.WRAP), seed), holes=9 if seed % 2 else 1
        )
    player.open("/")
    player.new_round()
    older = player.get("/rounds?open=2").one("[rel=next]")["href"]
    assert older.endswith("#page")
    assert len(listed(player.get(older))) == 2


def test_a_page_past_the_end_is_the_last(player):
    player.play_holes(holes=1)
    page = player.get("/rounds?open=99&page=99")
    assert "on hole 2" in page.text
    assert not page.all("nav.pages")
