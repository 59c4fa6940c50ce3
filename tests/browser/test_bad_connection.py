"""Tunnels, lost replies, and whatever answers in the server's place."""

import signal
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support import stored
from tests.support.lines import CODE, START, best, greedy
from tests.support.stored import play_holes
from tests.support.waiting import wait_until

BAD_GATEWAY = {
    "status": 502,
    "content_type": "text/html",
    "body": "<title>502</title><h1>Bad Gateway</h1>",
}
# Between the page and the server. `fates` says what becomes of each request in turn.
BAD_LINK = """fates => {
    const send = window.fetch;
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    window.fetch = async (url, options) => {
        const [fate, ms] = fates.shift() ?? ["arrives", 0];
        await pause(ms);
        if (fate === "request lost") throw new TypeError(fate);
        if (fate === "request late") {
            // A browser takes no cookie from a request that it has given up, so a setting is lost.
            if (url.endsWith("/settings")) throw new TypeError(fate);
            pause(400).then(() => send(url, { ...options, signal: null }));
            throw new TypeError(fate);
        }
        const reply = await send(url, options);
        await pause(ms);
        if (fate === "reply lost") throw new TypeError(fate);
        return reply;
    };
}"""
PRESS = """([value, name]) => {
    const kept = ([key, each]) => (key.startsWith("golf presses") ? JSON.parse(each).presses : []);
    const look = () => Object.entries(localStorage).flatMap(kept).length;
    const before = look();
    const key = Object.assign(document.querySelector("#key"), { name, value });
    key.form.requestSubmit(key);
    dispatchEvent(new Event("online"));
    return look() > before;
}"""


def test_a_run_shows_at_once_and_only_a_drawn_cards_face_waits(tab):
    tab.page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    tab.card("QD").click()
    tab.page.keyboard.type("51")  # the King fits, and the 9 does not
    tab.expect_top("KH")
    expect(tab("[data-stat=left]")).to_have_text("33")
    tab("#stock").click()
    expect(tab(".foundation .back")).to_have_count(1)
    assert f'{START.stock[0]}"' not in tab(".piles").inner_html()


def test_in_a_tunnel_plays_and_one_draw_are_kept_and_the_rest_visibly_refused(tab):
    tab.page.context.set_offline(True)
    tab.page.keyboard.press("3")
    expect(tab("#notice")).to_contain_text("will be sent")
    tab.page.keyboard.type("5dd")
    expect(tab("#notice")).to_contain_text("was not made")
    expect(tab(".away .unanswered")).to_have_count(3)
    tab.page.context.set_offline(False)
    tab.expect(left=33, stock=15)
    expect(tab("#notice")).to_be_empty()
    assert tab.saved_moves == "35d"


def test_when_the_server_restarts_the_kept_press_is_sent(tab, server):
    server.stop(signal.SIGKILL)
    tab.card("QD").click()
    expect(tab("#notice")).to_contain_text("No answer from the server")
    server.start()
    tab.expect(left=34)
    assert tab.saved_moves == "3"


def test_a_reply_that_takes_ten_seconds_is_waited_for(tab):
    tab.page.evaluate(BAD_LINK, [["arrives", 5000]])
    tab.page.keyboard.type("d3")
    tab.expect(stock=15)
    tab.settle()
    assert tab.saved_moves == "d"


@pytest.mark.parametrize("seed", range(4))
def test_random_presses_through_a_bad_link_leave_page_row_and_accepted_presses_agreeing(tab, seed):
    random, accepted, is_large = Random(seed), "", False
    fates = ["arrives", "arrives", "request lost", "request late", "reply lost"]
    tab.page.add_init_script(f"({BAD_LINK})(JSON.parse(sessionStorage.fates))")

    def reload():
        drawn = [[random.choice(fates), random.randrange(120)] for _ in range(12)]
        tab.page.evaluate("fates => { sessionStorage.fates = JSON.stringify(fates) }", drawn)
        tab.page.reload()

    reload()
    for turn in range(90):
        position = START.after(accepted)
        if position.is_over:
            break
        move = random.choice(position.legal_moves + position.plays * 3)
        if tab.page.evaluate(PRESS, ["draw", "action"] if move == "d" else [move, "column"]):
            accepted += move
        tab.page.wait_for_timeout(random.randrange(80))
        if turn < 60 and random.random() < 0.08:
            reload()
        elif turn >= 60 and random.random() < 0.15:
            tab.page.evaluate("document.querySelector('[name=large_text]').click()")
            is_large = not is_large
        elif random.random() < 0.05:
            tab.page.evaluate("document.querySelector('#dismiss')?.click()")
    tab.wait_for_field("version", len(accepted))
    tab.settle()
    end = START.after(accepted)
    assert len(accepted) > 10
    assert tab.saved_moves == accepted
    shown = tab("[data-column] [data-card]").evaluate_all(
        "all => all.map((each) => each.dataset.card)"
    )
    assert shown == [str(card) for column in end.columns for card in column]
    tab.expect_top(end.top)
    assert "Your last moves" not in tab("#notice").inner_text()
    wait_until(lambda: tab.session.get("preferences", {}).get("large_text", False) == is_large)


def test_a_setting_and_the_language_change_while_presses_are_on_their_way(tab):
    tab.slow_down(400)
    line = greedy(START)[:14]  # far enough to end the guide, which changes the cookie too
    tab.page.keyboard.type(line)
    tab.show_panel("settings")
    tab.page.get_by_label("Larger text").check()
    tab("#language").select_option("de")
    expect(tab("html[lang=de][data-large-text]")).to_be_attached()
    assert (tab.saved_moves, tab("#guide").count()) == (line, 0)


def test_an_arrow_key_on_the_language_list_waits_for_the_choice(tab):
    tab.show_panel("settings")
    tab.page.evaluate("window.isSamePage = true")
    for _ in range(2):
        with tab.page.expect_response("**/settings"):
            tab("#language").press("ArrowDown")
    tab.settle()
    assert tab.page.evaluate("window.isSamePage")
    tab("#language").press("Tab")
    expect(tab("html[lang=de]")).to_be_attached()


def test_a_proxys_page_is_never_shown_and_the_notes_and_the_analysis_go_on(tab):
    stored.play_holes(tab.app, tab.device)
    for pattern in ("**/analysis", "**/notes"):
        tab.page.route(pattern, lambda route: route.fulfill(**BAD_GATEWAY), times=1)
    tab.open(f"/r/{CODE}/review/7")
    expect(tab("#caddie")).to_be_visible()
    assert "502" not in tab.page.title()
    tab.open()
    expect(tab("#notice")).to_contain_text("No answer from the server")
    assert "502" not in tab.page.title()
    wait_until(lambda: tab("#analysis a").count(), progress=tab("#analysis").inner_html)
    expect(tab("#notice")).to_be_empty()


@pytest.mark.parametrize(
    "reply", [{"status": 401}, {"status": 302, "headers": {"Location": "/help"}}]
)
def test_behind_a_sign_in_proxy_that_has_forgotten_us_a_reload_is_offered(tab, reply):
    tab.page.route("**/r/*", lambda route: route.fulfill(**reply), times=1)
    tab.card("QD").click()
    expect(tab("#notice")).to_have_text("You may need to sign in again. Reload")
    tab.expect(left=34)


def test_without_a_cookie_your_rounds_stays_put_and_share_copies(new_tab):
    tab, visits = new_tab(timezone_id="Asia/Tokyo"), []
    tab.page.add_init_script(
        "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
    )

    def without_cookies(route):
        visits.append(route.request.url)
        reply = tab.app.test_client().get(route.request.url)
        route.fulfill(status=reply.status_code, headers={"Location": reply.location})

    tab.page.route("**/daily/zone?*", without_cookies)
    tab.page.goto(f"{tab.origin}/rounds", wait_until="commit")
    tab.page.wait_for_url("**#no-cookie")
    tab.page.wait_for_load_state("networkidle")
    assert len(visits) == 1
    tab.open().show_panel("share")
    tab.page.get_by_role("button", name="Share…").click()
    expect(tab("[data-send]")).to_have_text("Copied")


def test_focus_stays_on_its_own_players_hole_when_the_rows_shift(tab, app):
    play_holes(app, "rival")
    tab.play_holes(holes=2).open(f"/r/{CODE}/leaderboard")
    tab("[data-total] a").nth(1).focus()
    watched = tab(":focus").get_attribute("href")
    play_holes(app, "better", style=best)
    expect(tab("[data-total]")).to_have_count(2)
    expect(tab(":focus")).to_have_attribute("href", watched)
