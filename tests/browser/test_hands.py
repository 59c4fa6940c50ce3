"""Drags, slides, repeated taps and foreign keyboards."""

import pytest
from playwright.sync_api import expect

from tests.support.lines import CODE, START, greedy


@pytest.fixture(params=["mouse", "touch"])
def way(request):
    return request.param


@pytest.fixture
def phone(new_tab):
    return new_tab((390, 664), has_touch=True, is_mobile=True, reduced_motion="reduce").open()


def test_a_dragged_card_follows_and_plays_on_the_foundation_but_returns_from_elsewhere(phone, way):
    def is_following():
        expect(phone("#air .card")).to_be_visible()
        assert phone("#air .card").bounding_box()["y"] < phone.card("QD").bounding_box()["y"] - 50

    phone.drag(phone.spot("#c-QD"), phone.spot("#c-8H"), way, is_following)
    phone.settle()
    expect(phone.card("QD")).to_have_css("opacity", "1")
    phone.drag(phone.spot("#c-QD"), phone.spot(".foundation"), way)
    phone.expect_top("QD")
    phone.settle()
    assert phone.saved_moves == "3"
    assert phone.page.evaluate("getSelection().toString()") == ""


def test_a_tap_that_slides_still_counts(phone, way):
    for pressed in ("#c-QD", "#stock"):
        x, y = phone.spot(pressed)
        phone.drag((x, y), (x + 10, y - 22), way)
    phone.wait_for_field("version", 2)
    assert phone.saved_moves == "3d"


def test_a_double_tap_goes_by_time_alone_and_shows_that_it_was_dropped(phone):
    # As iOS sends them: every click is a first one, and says that a mouse made it.
    tap = """([selector, ms]) => {
        const target = document.querySelector(selector);
        for (const type of ["pointerdown", "pointerup", "click"]) {
            const init = { bubbles: true, cancelable: true, detail: 1, clientX: 9, clientY: 9 };
            const event = new PointerEvent(type, init);
            target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: ms }));
        }
        return target.getAnimations().length;
    }"""
    phone.page.evaluate(tap, ["#c-QD", 1000])
    assert phone.page.evaluate(tap, ["#c-KH", 1150]) > 0
    phone.settle()
    assert phone.saved_moves == "3"
    phone.page.evaluate(tap, ["#c-KH", 1550])
    phone.expect_top("KH")


def test_shortcuts_work_on_a_layout_without_latin_letters(tab):
    press = 'init => document.body.dispatchEvent(new KeyboardEvent("keydown", init))'
    keys = [("\u0432", "KeyD", False), ("\u03b4", "KeyD", False), ("\u044f", "KeyZ", True)]
    for key, code, ctrl in [*keys, ("d", "KeyH", False)]:  # the last is Dvorak's
        tab.page.evaluate(press, {"key": key, "code": code, "ctrlKey": ctrl, "bubbles": True})
    tab.wait_for_field("version", 4)
    assert tab.saved_moves == "dd"


@pytest.mark.parametrize("script", ["sound.js", "queue.js", "htmx-*"])
def test_quick_taps_all_land_though_a_script_fails_to_load(new_tab, script):
    tab = new_tab(reduced_motion="reduce")
    tab.page.route(f"**/{script}", lambda route: route.abort())
    tab.open().page.evaluate(
        "['c-QD', 'c-KH', 'stock'].forEach((id) => document.getElementById(id).click())"
    )
    tab.expect(stock=15)
    assert tab.saved_moves == "35d"


def test_what_has_just_appeared_takes_no_tap(tab):
    # Checked in the very frame in which it appears, and so whatever the machine's speed.
    tab.page.evaluate(
        """() => document.addEventListener("htmx:after:swap", () => {
            for (const each of document.querySelectorAll("#next, .remark a")) {
                window.deaf = [...window.deaf ?? [], getComputedStyle(each).pointerEvents];
            }
        })"""
    )
    tab.type(greedy(START))
    tab("#next").click()
    tab.expect(hole=2)
    assert tab.page.evaluate("deaf") == ["none", "none"]


@pytest.mark.parametrize("size", [(320, 568), (844, 340), (1366, 650)], ids=str)
def test_a_hanging_connection_is_reported_clear_of_the_cards(new_tab, size):
    tab = new_tab(size).open(f"/r/{CODE}")
    tab.page.route("**/r/*", lambda route: None)
    tab("#stock").click()
    expect(tab("#notice")).to_contain_text("Waiting for the server")
    notice, cards = tab("#notice p").bounding_box(), tab(".tableau").bounding_box()
    is_above = notice["y"] + notice["height"] <= cards["y"]
    assert is_above or notice["x"] >= cards["x"] + cards["width"]
    tab.page.unroute_all(behavior="ignoreErrors")


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_tab_stays_in_an_open_panel(tab, key):
    for panel in ("menu", "settings"):
        tab.open().show_panel(panel)
        for _ in range(14):
            tab.page.keyboard.press(key)
            assert tab(f"#{panel} :focus").count() == 1


@pytest.mark.parametrize("size", [(390, 664), (1366, 650)], ids=str)
def test_only_the_foundation_takes_a_drag_and_the_stock_can_be_dragged_there(new_tab, size):
    tab = new_tab(size, reduced_motion="reduce").open()
    start = tab.spot("#c-QD")
    for elsewhere in ("#undo", "#stock", "#c-3S", ".remark"):
        tab.drag(start, tab.spot(elsewhere))
    tab.drag(start, tab.spot(".foundation"), before_letting_go=lambda: tab.page.mouse.move(*start))
    x, y = tab.spot("#stock")
    tab.drag((x, y + 50), (x, y))  # a swipe
    tab.drag((x, y), tab.spot(".foundation"))
    tab.wait_for_field("version", 1)
    tab.settle()
    assert tab.saved_moves == "d"


def test_the_card_that_a_drag_uncovers_shows_its_face(tab):
    face = tab("#c-AH svg").last
    tab.drag(
        tab.spot("#c-QD"), tab.spot("#c-8H"), before_letting_go=lambda: expect(face).to_be_visible()
    )
