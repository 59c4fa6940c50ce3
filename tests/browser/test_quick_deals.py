"""A sitting of quick deals, and a rewind, in a real browser."""

import pytest
from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.solver.courses import lay_out
from tests.browser.test_look import BOXES, OUT_OF_VIEW, SCROLLS, overlap
from tests.support.lines import best, greedy

DEAL = RoundCode(Kind(deals=Deals.GENTLE, holes=1), 8)
START = lay_out(DEAL).tee(1)
LOSS = greedy(START)


def test_keys_rewind_a_loss_and_go_on_to_the_next_deal(new_tab):
    tab = new_tab().open(f"/r/{DEAL}")
    tab.type(LOSS)
    expect(tab(".won")).to_have_text("Won 0 of 1")
    tab.type("r")
    expect(tab("[data-wrong]")).to_be_visible()
    tab.settle()
    expect(tab(".airborne")).to_have_count(0)
    tab.show_panel("menu")
    tab("#restart").click()
    tab.expect(left=35, stock=16)
    tab.type(best(START)[:3])
    expect(tab("[data-tally]")).to_have_attribute("data-played", "0")  # a move's reply kept it
    tab.type(best(START)[3:])
    tab.page.keyboard.press("n")
    tab.page.wait_for_url(f"**/r/{DEAL.rematch}")
    expect(tab(".won")).to_have_text("Won 1 of 1")


@pytest.mark.parametrize("language", ["en", "de", "fr"])
@pytest.mark.parametrize("size", [(320, 568), (390, 664), (667, 375)], ids=str)
def test_a_loss_has_room_for_its_three_buttons_clear_of_the_cards(new_tab, size, language):
    tab = new_tab(size, locale=language, reduced_motion="reduce").open(f"/r/{DEAL}")
    tapped = tab.page.evaluate(BOXES, "[data-column] .card, #stock, .tools button")
    tab.type(LOSS)
    tab.settle()
    final = tab.page.evaluate(BOXES, "#result .button")
    assert [each["id"] for each in final] == ["next", "rewind", "next-deal"]
    assert [(a["id"], b["id"]) for a in final for b in tapped if overlap(a, b)] == []
    assert tab.page.evaluate(OUT_OF_VIEW, "#result .button, [data-column] .card") == []
    tab.type("r")
    assert tab.page.evaluate(SCROLLS) == [False, False]
