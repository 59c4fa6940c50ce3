"""A press that was shown is made exactly once, or is reported, whatever becomes of its page."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import delete

from tests.support import tables
from tests.support.stored import play_holes
from tests.support.tab import Tab

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""
MAY_LEAVE = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"


def cut_off(tab, after_saving=False):
    tab.page.evaluate(
        """isSaved => {
            const send = (window.online = window.fetch);
            window.fetch = async (...request) => {
                if (isSaved) await send(...request);
                throw new TypeError("cut off");
            };
        }""",
        after_saving,
    )


def another_tab(tab):
    return Tab(tab.page.context.new_page(), tab.origin, tab.app)


@pytest.mark.parametrize("was_saved", [False, True])
@pytest.mark.parametrize("then", ["reloaded", "closed"])
def test_they_are_sent_once_when_the_round_is_next_opened(tab, then, was_saved):
    cut_off(tab, was_saved)
    tab.page.keyboard.type("35d")
    expect(tab("#notice")).to_contain_text("when it is back")
    assert tab.page.evaluate(MAY_LEAVE)
    later = tab if then == "reloaded" else another_tab(tab)
    if then == "closed":
        tab.page.close()
    for _ in range(2):
        later.open().expect(left=33, stock=15)
        later.settle()
        expect(later("#notice")).to_be_empty()
    assert later.saved_moves == "35d"


@pytest.mark.parametrize("was_saved", [False, True])
@pytest.mark.parametrize("then", ["closed", "frozen"])
def test_a_tab_that_was_open_already_sends_them(tab, then, was_saved):
    other = another_tab(tab).open()
    cut_off(tab, was_saved)
    tab.page.keyboard.type("35d")
    expect(tab("#notice")).to_contain_text("when it is back")
    if then == "closed":
        tab.page.close()
    else:
        tab.page.evaluate("for (let id = 0; id < 999; id++) clearInterval(id)")
    other.expect(left=33, stock=15)
    other.settle()
    expect(other("#notice")).to_be_empty()
    if then == "frozen":
        tab.page.evaluate("() => { window.fetch = window.online }")
        tab.page.evaluate("dispatchEvent(new Event('online'))")
        tab.expect(left=33, stock=15)
        expect(tab("#notice")).to_be_empty()
    assert other.saved_moves == "35d"


def test_a_living_tab_keeps_its_own(tab):
    cut_off(tab)
    tab.page.keyboard.type("35d")
    expect(tab("#notice")).to_contain_text("when it is back")
    other = another_tab(tab).open()
    other.page.wait_for_timeout(1500)
    other.expect(left=35)
    expect(tab(".unanswered")).to_have_count(3)
    tab.page.evaluate("() => { window.fetch = window.online }")
    tab.expect(left=33, stock=15)


@pytest.mark.parametrize("was_saved", [False, True])
def test_they_are_still_shown_after_a_reload_that_cannot_send_them(tab, was_saved):
    cut_off(tab, was_saved)
    tab.page.keyboard.type("35d")
    expect(tab("#notice")).to_contain_text("when it is back")
    tab.page.add_init_script("window.fetch = async () => { throw new TypeError() }")
    tab.page.reload()
    expect(tab("#notice")).to_contain_text("when it is back")
    expect(tab(".unanswered")).to_have_count(3 - was_saved)
    expect(tab("[data-stat=left]")).to_have_text("33")


@pytest.mark.parametrize("status", [502, 503])
def test_losing_and_regaining_the_connection_leaves_other_notices(tab, status):
    tab.page.request.post(
        f"{tab.origin}/me/name",
        form={"name": "Ada", "csrf_token": tab("#table [name=csrf_token]").input_value()},
        max_redirects=0,
    )
    reply = {
        "status": status,
        "body": "<p>Away</p>",
        "headers": {"Golf": "1"} if status == 503 else {},
    }
    tab.open().page.route("**/r/*", lambda route: route.fulfill(**reply), times=1)
    tab.page.evaluate("dispatchEvent(new Event('online'))")
    expect(tab("#notice p")).to_have_count(2)
    expect(tab("#notice")).to_have_text("You now play as Ada.")


@pytest.mark.parametrize("holes", [1, 9])
def test_they_are_said_to_have_lapsed_if_the_game_has_moved_on(tab, holes):
    cut_off(tab)
    tab.page.keyboard.type("35")
    tab.play_holes(holes=holes)
    expect(tab("#notice")).to_have_text("Your last moves were not made.")
    tab.open().settle()
    expect(tab("#notice")).to_be_empty()


def test_a_saved_move_is_not_said_to_be_lost_once_a_second_tab_has_moved(tab):
    second = another_tab(tab).open()
    cut_off(tab, after_saving=True)
    tab.page.keyboard.press("3")
    expect(tab(".away")).to_be_attached()
    second.page.evaluate("dispatchEvent(new Event('online'))")
    second.expect(left=34)
    second.type("5")
    tab.page.evaluate("() => { window.fetch = window.online }")
    tab.expect(left=33)
    tab.settle()
    expect(tab("#notice")).to_be_empty()


def test_a_reload_that_brings_an_older_position_catches_up_and_takes_the_next_tap(tab):
    old = tab.page.request.get(tab.page.url).text()
    tab.type("35")
    tab.page.route(
        "**/r/*", lambda route: route.fulfill(body=old, content_type="text/html"), times=1
    )
    tab.slow_down(300)
    tab.page.reload()
    tab.page.keyboard.press("d")
    tab.expect(left=33, stock=15)
    assert tab.saved_moves == "35d"


def test_a_drills_presses_outlast_a_reload_too(tab):
    cut_off(tab.open("/drills"))
    tab.page.keyboard.press("d")
    tab.page.reload()
    expect(tab("[data-verdict]")).to_be_visible()


def test_where_storage_throws_play_goes_on_and_leaving_is_warned_of(new_tab):
    tab = new_tab()
    tab.page.add_init_script(NO_STORAGE)
    tab.open().type("3")
    assert tab.page.evaluate(MAY_LEAVE)
    cut_off(tab)
    tab.page.keyboard.press("5")
    expect(tab("#notice")).to_contain_text("Keep this page open")
    assert not tab.page.evaluate(MAY_LEAVE)


@pytest.mark.parametrize("what", ["settings", "guide", "staying unaided"])
def test_whatever_failed_is_tried_again_and_undo_then_works(tab, app, what):
    play_holes(app, "company", holes=1)
    tab.type("3")
    if what == "staying unaided":
        tab("#hint").click()
        expect(tab("#question")).to_be_visible()
    tab.page.route("**/*", lambda route: route.fulfill(status=502))
    if what == "settings":
        tab.show_panel("settings")
        for label in ("Larger text", "Dark"):
            tab.page.get_by_label(label).check()
        expect(tab("[data-unsaved]")).to_be_visible()
        tab.page.keyboard.press("Escape")
    elif what == "guide":
        with tab.page.expect_response("**/guide"):
            tab("#dismiss").click()
    else:
        tab("#unaided").click()
        expect(tab("#notice")).to_contain_text("Trying again")
    tab.page.unroute("**/*")
    gone = {"settings": "[data-unsaved]:not([hidden])", "guide": "#guide"}.get(what, "#question")
    expect(tab(gone)).to_have_count(0)
    tab.settle()
    tab("#undo").click()
    tab.expect(left=35)
    assert tab.open()("html[data-large-text][data-theme=dark]").count() == (what == "settings")


def test_a_table_that_was_signed_out_says_both_that_and_what_became_of_the_press(tab, app):
    tab.type("3")
    tab.page.request.post(
        f"{tab.origin}/transfer",
        form={"csrf_token": tab("#table [name=csrf_token]").input_value()},
    )
    with app.app_context():
        tables.execute(delete(tables.devices))
    tab.page.keyboard.press("5")
    expect(tab("#notice p")).to_contain_text(["were not made", "has signed this one out"])
