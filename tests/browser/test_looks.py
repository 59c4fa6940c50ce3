"""Winning a card back and choosing it, in a real browser."""

from playwright.sync_api import expect

from app.core.solver.courses import lay_out
from app.core.tour import CODES
from tests.support.lines import best

COURSE = CODES[0]


def test_a_look_is_won_chosen_and_fetched_only_then(new_tab):
    tab, fetched = new_tab((390, 760), reduced_motion="reduce"), set()
    tab.page.on("request", lambda request: fetched.add(request.url.rpartition("/")[2]))
    *first, last = (best(lay_out(COURSE).tee(number)) for number in (1, 2, 3))
    tab.open(f"/r/{COURSE}").type(first[0])
    expect(tab("[data-count]")).to_have_attribute("data-count", "1")
    tab.type("n")
    tab.type(first[1])
    tab.type("n")
    assert "daisies.svg" not in fetched
    tab.type(last)
    tab("[data-new-prize=card-back-daisies] button").click()
    with tab.page.expect_response("**/settings"):
        tab("[name=card_back][value=daisies]").check()
    expect(tab("html")).to_have_attribute("data-card-back", "daisies")
    back = tab.open(f"/r/{CODES[1]}")(".stock i").last
    assert "daisies.svg" in back.evaluate("each => getComputedStyle(each).backgroundImage")
    assert not fetched & {"pines.svg", "forest.svg"}
