from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from tests.support.lines import best, lazy

QUICK = RoundCode(Kind(holes=1), 38)
PHONE = {"size": (390, 664), "reduced_motion": "reduce"}


def test_a_link_is_named_sent_played_and_answered(new_tab):
    ada, bo = new_tab(**PHONE), new_tab(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    ada.open(f"/r/{QUICK}")(".sharing").click()
    ada("#own-name").fill("Ada")
    ada("#own-name").press("Enter")
    expect(ada("#share").get_by_text("sees your name, Ada")).to_be_visible()
    bo.open(ada.invite)
    expect(bo(".remark")).to_contain_text("Ada challenges you")
    bo.type(lazy(tee(QUICK, 1)))
    bo("#result .primary").click()
    expect(bo("[data-duel]")).to_contain_text("Ada has not begun yet.")
    ada.play_holes(QUICK, style=best)
    expect(bo("[data-duel=lost]")).to_be_visible(timeout=20_000)
    bo("[data-copy=answer]").click()
    expect(bo("[data-copy=answer]")).to_have_text("Copied")
    assert "You win, Ada!" in bo.page.evaluate("navigator.clipboard.readText()")


def test_a_finished_player_accepts_by_opening_the_link_and_is_asked_their_name_once(new_tab):
    code = QUICK.rematch
    ada, bo = (new_tab(**PHONE).open("/help").play_holes(code) for _ in range(2))
    with bo.page.expect_response("**/accept"):
        bo.open(ada.invite)
    expect(ada.open("/today")("[data-answered]")).to_contain_text("You tied with")
    with bo.page.expect_response("**/decline"):
        bo.show_panel("share")
    expect(bo.open(f"/r/{code}")("#own-name")).to_have_count(0)
