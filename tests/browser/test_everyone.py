from datetime import UTC, datetime

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.tour import CODES
from tests.support.lines import CODE, OTHER_CODE, START, best, greedy
from tests.support.stored import play_holes

EVERY_RULE = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
COLOUR_RULES = {"runOnly": ["color-contrast", "link-in-text-block"], "resultTypes": ["violations"]}
AXE = Axe().axe_script
SPILLING = """() => [...document.querySelectorAll("html, .sheet, .button, [popover]")]
    .filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.innerText.slice(0, 40))"""
UNFOLD = """() => document.querySelectorAll("details").forEach((each) => {
    each.removeAttribute("name");
    each.open = true;
})"""
VIOLATIONS = "async options => (await axe.run(options)).violations"


def test_the_keys(tab):
    tab.type("35dUu")
    tab.expect(left=34, stock=16)
    for key, left in (("Control+Shift+Z", 33), ("Control+z", 34), ("Meta+z", 35)):
        tab.page.keyboard.press(key)
        tab.expect(left=left)
    tab.type("h")
    expect(tab.card("QD")).to_have_attribute("data-hinted", "")
    tab.type(greedy(START) + "n")
    tab.expect(hole=2)
    tab.page.keyboard.press("?")
    expect(tab("#keys")).to_be_visible()


def test_keys_leave_the_browsers_shortcuts_and_text_fields_alone(tab):
    taken = """init => !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }))"""
    for held in ("ctrlKey", "metaKey", "altKey"):
        assert not any(tab.page.evaluate(taken, {"key": key, held: True}) for key in "3dhnp")
    tab.open_data()("#name").press_sequentially("dud 3?")
    expect(tab("#name")).to_have_value("dud 3?")


def test_keys_can_be_turned_off(tab):
    tab.show_panel("settings")
    with tab.page.expect_response("**/settings"):
        tab.page.get_by_label("Keyboard shortcuts").uncheck()
    tab.open().page.keyboard.type("dd")
    tab.card("QD").click()
    tab.expect(left=34)
    assert tab.saved_moves == "3"


def test_closing_the_settings_returns_focus_to_the_menu_button(tab):
    tab.show_panel("settings")
    tab.page.keyboard.press("Escape")
    expect(tab(".bar [popovertarget=menu]")).to_be_focused()


def test_tab_reaches_exposed_cards_only(tab):
    reached = []
    for _ in range(20):
        tab.page.keyboard.press("Tab")
        reached.append(tab.page.evaluate("document.activeElement.dataset.card"))
    assert list(filter(None, reached)) == [str(column[-1]) for column in START.columns]


def test_focus_is_visible_and_survives_every_swap_of_a_hole(tab):
    position = START
    for move in greedy(START):
        card = position.card_moved_by(move)
        (tab("#stock") if move == "d" else tab.card(card)).press("Enter")
        tab.expect_top(card)
        expect(tab("#table :focus-visible")).to_have_css("outline-style", "solid")
        position = position.after(move)
    expect(tab("#result-title")).to_be_focused()
    tab("#next").press("Enter")
    expect(tab("[data-column='1'] .card").last).to_be_focused()


def test_a_screen_reader_hears_each_move_once_and_can_ask_for_the_position(tab):
    status = tab.page.get_by_role("status")
    tab.page.get_by_role("button", name="Queen of diamonds").click()
    expect(status).to_have_text("Played Queen of diamonds. Ace of hearts exposed.")
    tab.type("d")
    expect(status).to_have_text("Drew 9 of spades. Stock 15.")
    tab.page.keyboard.press("p")
    expect(status).to_contain_text(
        "Top card 9 of spades. Columns 1: 9 of diamonds; 2: Ace of spades"
    )
    expect(
        tab.page.get_by_role("table", name="Scorecard").get_by_role("rowheader", name="You")
    ).to_be_visible()


def every_view(tab, other):
    """Yields a name each time another page or panel is showing, and the tab that shows it."""
    yield "empty history", tab.open("/rounds")
    yield "table", tab.open()
    for panel in ("new", "share", "menu", "settings", "keys"):
        tab.open().show_panel(panel)
        yield panel, tab
    tab.open().page.keyboard.press("h")
    expect(tab("#question")).to_be_visible()
    yield "question", tab
    tab("#aid").click()
    expect(tab("[data-hinted]")).to_be_visible()
    yield "hint", tab
    tab.type(best(START))
    yield "hole complete", tab
    tab.type("n")
    yield "name asked", tab
    yield "summary", tab.play_holes(holes=8)
    yield "daily", tab.play_holes(RoundCode.of_day(datetime.now(UTC).date(), DAILY))
    expect(tab("[data-skill]")).to_be_visible()
    yield "coaching", tab
    yield "course", tab.open(f"/r/{CODES[20]}")
    yield "stars", tab.play_holes(CODES[20], style=best)
    tab.play_holes(OTHER_CODE, holes=1)
    of_round = ("review/2?go=mistake", "review/1", "retry/1", "leaderboard")
    others = ("/today", "/tour", "/prizes", "/drills", "/help", "/rounds", "/week", "/weeks")
    others += ("/join?code=x", "/me/delete", "/nowhere", "/r/x")
    for address in (*(f"/r/{CODE}/{part}" for part in of_round), *others):
        tab.open(address).page.evaluate(UNFOLD)
        yield address, tab
    tab.open("/drills")("#stock").click()
    expect(tab("[data-verdict]")).to_be_visible()
    yield "verdict", tab
    tab.open("/clubs").page.evaluate(UNFOLD)
    yield "clubs", tab
    tab.found_club("The Nineteenth", "Ada")
    tab.page.evaluate(UNFOLD)
    yield "club", tab
    club = tab.page.url
    yield "club invitation", other.open(club)
    other("[data-action=claim]").click()
    expect(other(".callout")).to_be_visible()
    yield "place claimed", other
    yield "claim to confirm", tab.open(club)
    for page in ("manage", "seasons/1", "weeks/1", "ask/week", "ask/remove?number=1"):
        tab.open(f"{club}/{page}").page.evaluate(UNFOLD)
        yield page, tab
    tab.open_data()("#name").fill("x" * 30)
    tab("#name").press("Enter")
    expect(tab("#name-error")).to_be_visible()
    yield "name refused", tab
    tab.open_data()("form[action$='/transfer'] button").click()
    link = tab("#transfer-link").get_attribute("href")
    yield "transfer link", tab
    yield "transfer confirmation", other.open(link)
    other.open().page.context.clear_cookies()
    other("#stock").click()
    expect(other("#notice p")).to_have_count(2)  # One is about the move, and one about the cookie.
    yield "notice", other


@pytest.mark.parametrize("size", [(320, 568), (1366, 650)], ids=str)
def test_no_page_or_panel_has_an_axe_violation_or_scrolls_sideways(new_tab, app, size):
    play_holes(app, f"rival {size}")
    tabs = [new_tab(size, reduced_motion="reduce") for _ in range(2)]
    faults = []
    for view, tab in every_view(*tabs):
        tab.page.wait_for_load_state()
        tab.settle()
        tab.page.evaluate(AXE)
        for theme, options in (("dark", COLOUR_RULES), ("light", EVERY_RULE)):
            tab.page.emulate_media(color_scheme=theme)
            for violation in tab.page.evaluate(VIOLATIONS, options):
                nodes = [node["target"] for node in violation["nodes"]]
                faults.append((view, theme, violation["id"], nodes[:3]))
        if tab.page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((view, "scrolls sideways"))
    assert faults == []


@pytest.mark.parametrize("language", ["de", "ja"])
def test_long_and_unspaced_words_fit_every_page_of_a_small_phone(new_tab, app, language):
    play_holes(app, f"rival {language}")
    tabs = [new_tab((320, 568), locale=language, reduced_motion="reduce") for _ in range(2)]
    faults = []
    for view, tab in every_view(*tabs):
        tab.page.wait_for_load_state()
        tab.settle()
        expect(tab("html")).to_have_attribute("lang", language)
        faults += [(view, text) for text in tab.page.evaluate(SPILLING)]
    assert faults == []


def test_a_long_key_leaves_half_of_a_small_phone_for_what_it_does(new_tab):
    tab = new_tab((320, 568), locale="de", reduced_motion="reduce")
    tab.open().show_panel("keys")
    keys, key = (tab(part).first.bounding_box()["width"] for part in (".keys", ".keys dt"))
    assert key <= keys / 2 + 1
