import time

import pytest
from playwright.sync_api import expect

from app.core.engine.round import tee
from tests.support.lines import CODE, START, best
from tests.support.waiting import wait_until


def spots(tab, position, moves):
    for move in moves:
        yield tab.spot("#stock" if move == "d" else f"[data-card='{position.card_moved_by(move)}']")
        position = position.after(move)


def line_with_a_card_and_its_cover(position, line="", length=14):
    """Fourteen legal moves in which some card is played straight after the one that covered it."""
    if len(line) == length:
        return line if any(move * 2 in line for move in "1234567") and "dd" in line else None
    lines = (
        line_with_a_card_and_its_cover(position.after(m), line + m) for m in position.legal_moves
    )
    return next(filter(None, lines), None)


@pytest.mark.parametrize("way", ["mouse", "touch", "keys"])
def test_fourteen_quick_inputs_on_a_slow_network_all_land_in_order(new_tab, way):
    line = line_with_a_card_and_its_cover(START)
    tab = new_tab((390, 664), has_touch=True, is_mobile=True) if way == "touch" else new_tab()
    points = list(spots(tab.open(), START, line))
    tab.slow_down(200)
    posts = []
    tab.page.on("request", lambda request: request.method == "POST" and posts.append(request))
    for move, point in zip(line, points, strict=True):
        due = time.monotonic() + 0.08
        if way == "keys":
            tab.page.keyboard.press(move)
        else:
            (tab.page.mouse.click if way == "mouse" else tab.page.touchscreen.tap)(*point)
        time.sleep(max(0, due - time.monotonic()))
    tab.expect_top(START.after(line).top)
    tab.settle()
    assert tab.saved_moves == line
    assert len(posts) < 14


@pytest.mark.parametrize("round_trip", [0, 200])
def test_a_double_click_plays_one_card_and_later_input_still_works(tab, round_trip):
    line = line_with_a_card_and_its_cover(START)
    before = min(line.index(move * 2) for move in "1234567" if move * 2 in line)
    tab.type(line[:before])
    tab.settle()
    tab.slow_down(round_trip)
    # Near its top, where the card under it, which also fits, lies too.
    tab.page.mouse.dblclick(*next(spots(tab, START.after(line[:before]), line[before])), delay=60)
    tab.settle()
    assert tab.saved_moves == line[: before + 1]
    tab("#stock").dblclick()
    tab.settle()
    assert tab.saved_moves == line[: before + 1] + "dd"


@pytest.mark.parametrize("pressed", ["[data-card=QD]", "[data-card='9D']", "#stock", "#hint"])
def test_a_press_is_answered_in_the_same_frame_whatever_the_server_does(tab, pressed):
    tab.page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    press = "button => { button.click(); return document.getAnimations().length }"
    assert tab(pressed).evaluate(press) > 0


def test_a_refused_card_shakes_says_why_and_stays(tab):
    tab.card("9D").click()
    expect(tab(".remark")).to_have_text("Only a 10 or a Queen goes on a Jack.")
    tab.settle()
    expect(tab.card("9D")).to_have_css("opacity", "1")
    tab.expect(left=35)


def test_a_wrong_guess_flies_back_and_undo_in_mid_flight_shows_the_true_top_card(tab):
    tab.slow_down(100)
    tab.page.keyboard.type("315udu")
    expect(tab("[name=version]")).to_have_value("5")
    tab.settle()
    tab.expect_top("QD")
    assert tab(".unanswered, .airborne").count() == 0


def test_with_reduced_motion_nothing_moves(new_tab):
    tab = new_tab(reduced_motion="reduce").open()
    longest = """button => {
        button.click();
        return Math.max(0, ...document.getAnimations().map((a) => a.effect.getTiming().duration));
    }"""
    assert tab.card("QD").evaluate(longest) == 0
    tab.expect_top("QD")


def test_the_run_grows_the_stock_thins_and_a_clear_is_celebrated(tab):
    tab.type("35")
    expect(tab(".run")).to_have_text("2 in a row")
    tab.type("dd")
    expect(tab("#stock i")).to_have_count(14)
    tab.type("uuuu")
    tab.play_holes(holes=1).type(best(tee(CODE, 2))[:-1])
    tab.page.keyboard.press(best(tee(CODE, 2))[-1])
    expect(tab("#air > div > .card").nth(3)).to_be_attached()
    assert len(set(tab("[data-cascade]").get_attribute("data-cascade").split())) == 36
    tab.page.keyboard.press("Shift")  # any press ends it
    assert tab("#air > div").count() == 0
    expect(tab("#next")).to_have_css("pointer-events", "auto")


def test_back_and_a_waking_tab_show_the_true_position(tab):
    tab.type("3")
    tab.open("/help").page.go_back()
    tab.expect(left=34)
    other = tab.page.context.new_page()
    other.goto(tab.page.url)
    other.keyboard.press("5")
    expect(other.locator("[name=version]")).to_have_value("2")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.expect(left=33)


def test_presses_queued_in_a_stale_tab_are_dropped(tab):
    other = tab.page.context.new_page()
    other.goto(tab.page.url)
    other.keyboard.press("3")
    expect(other.locator("[name=version]")).to_have_value("1")
    tab.slow_down(300)
    tab.page.keyboard.type("ddd")
    expect(tab(".remark")).to_contain_text("had moved on")
    expect(tab("#notice")).to_have_text("Your last moves were not made.")
    tab.settle()
    assert tab.saved_moves == "3"


def test_blocked_cookies_are_explained(tab):
    tab.page.context.clear_cookies()
    tab.card("QD").click()
    expect(tab("#notice")).to_contain_text("Allow cookies")
    tab.settle()
    tab.expect(left=35)


@pytest.mark.parametrize("way", ["mouse", "touch"])
@pytest.mark.parametrize("scripts", [True, False])
def test_closing_a_panel_by_the_dimmed_table_makes_no_move(new_tab, way, scripts):
    tab = new_tab((390, 664), has_touch=True, is_mobile=True, java_script_enabled=scripts).open()
    x, y = tab.spot("#stock")
    press = tab.page.mouse.click if way == "mouse" else tab.page.touchscreen.tap
    tab.show_panel("new")
    press(x, y + 100)
    expect(tab("#new")).to_be_hidden()
    press(*tab.spot("#c-QD"))
    tab.expect(left=34)
    assert tab.saved_moves == "3"


@pytest.mark.parametrize("script", ["table.js", "queue.js", "keys.js", "htmx-*"])
def test_presses_made_before_the_scripts_arrive_all_land(new_tab, script):
    tab, late = new_tab(), []
    tab.page.route(f"**/{script}", lambda route: late.append(route))
    tab.page.goto(f"{tab.origin}/r/{CODE}", wait_until="commit")
    tab.card("QD").click()
    tab.page.keyboard.type("5d")
    tab("#stock").click()
    wait_until(lambda: tab.page.evaluate("true") and late)[0].continue_()
    tab.wait_for_field("version", 4)
    assert tab.saved_moves == "35dd"
