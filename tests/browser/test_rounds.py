import re
from datetime import datetime
from io import BytesIO
from zoneinfo import ZoneInfo

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from app.coaching.models import generated
from app.core.caddie.drill import Drill
from app.core.engine.code import RoundCode
from app.core.engine.round import tee
from tests.support.lines import CODE, START, best, greedy, lazy
from tests.support.waiting import wait_until


def click_through(tab, position, moves):
    for move in moves:
        card = position.card_moved_by(move)
        (tab("[data-action=draw]") if move == "d" else tab.card(card)).click()
        tab.expect_top(card)
        position = position.after(move)


def scan(element):
    return zxingcpp.read_barcode(Image.open(BytesIO(element.screenshot()))).text


def test_two_people_play_one_link_from_the_first_click_to_the_leaderboard(new_tab):
    host = new_tab(reduced_motion="reduce").open("/")
    host.show_panel("share")
    link = host("a[data-share]").get_attribute("href")
    assert link == host.page.url
    assert scan(host("img.qr")) == host.invite
    host("#own-name").fill("Ada")
    host("#own-name").press("Enter")
    expect(host("#own-name")).to_have_count(0)
    host.open(link)
    code = RoundCode.parse(link.rpartition("/")[2])
    starts = [tee(code, number) for number in range(1, 10)]

    click_through(host, starts[0], best(starts[0]))
    host("[data-action=next]").click()
    host.expect(hole=2)
    host.type("n".join(map(best, starts[1:])))
    host.page.get_by_role("button", name="Finish round").click()
    expect(host("main")).to_contain_text("Nothing better was possible")

    guest = new_tab((390, 664), reduced_motion="reduce").open(link)
    expect(guest(".remark")).to_contain_text("these cards: Ada")
    guest.type("n".join(map(lazy, starts)))
    guest.page.keyboard.press("n")
    totals = [sum(start.after(style(start)).score for start in starts) for style in (best, lazy)]
    for tab in (guest, host.open(link)):
        expect(tab("[data-total]")).to_have_count(2)
        assert [int(row.get_attribute("data-total")) for row in tab("[data-total]").all()] == totals


def test_a_hole_and_a_new_round_with_javascript_off(new_tab):
    tab = new_tab(java_script_enabled=False, reduced_motion="reduce").open()
    click_through(tab, START, greedy(START))
    tab("[data-action=next]").click()
    tab.expect(hole=2, round=8)
    tab.show_panel("new")
    tab("#new summary").click()
    tab.page.get_by_label("Strict").check()
    tab("[data-action=new]").click()
    expect(tab("caption")).to_contain_text("Strict rules")


def test_copy_works_over_plain_http(new_tab, server):
    tab = new_tab().open(f"http://golf.test:{server.port}/r/{CODE}")
    assert tab.page.evaluate("navigator.clipboard") is None
    tab.show_panel("share")
    tab.page.get_by_role("button", name="Copy link").click()
    expect(tab("[data-copy]")).to_have_text("Copied")
    copied = tab.invite
    assert copied.startswith(f"http://golf.test:{server.port}/r/{CODE}?from=")
    tab.open(f"http://golf.test:{server.port}/join")
    tab("#code").press("ControlOrMeta+v")
    expect(tab("#code")).to_have_value(copied)


def test_share_uses_the_devices_share_sheet(new_tab, server):
    tab = new_tab()
    tab.page.add_init_script("navigator.share = async (what) => { window.shared = what }")
    tab.open().show_panel("share")
    tab.page.get_by_role("button", name="Share…").click()
    assert tab.page.evaluate("shared") == {"url": tab.invite}
    assert tab.invite.startswith(f"{server.url}/r/{CODE}?from=")


# At any hour, at least one of these has another date than UTC.
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_daily_follows_the_players_own_calendar(new_tab, server, zone):
    tab = new_tab(timezone_id=zone)
    tab.page.goto(f"{server.url}/daily", wait_until="commit")
    expect(tab.page).to_have_url(f"{server.url}/daily/{datetime.now(ZoneInfo(zone)).date()}")
    tab.expect(left=35)


def test_rounds_move_to_another_device_by_qr_code(tab, new_tab):
    tab.type("35")
    tab.open_data().page.get_by_role("button", name="Move to another device").click()
    phone = new_tab((390, 664)).open(scan(tab(".qr")))
    phone.page.get_by_role("button", name="Bring my rounds here").click()
    phone.page.get_by_role("link", name="Classic round").click()
    phone.expect(left=33)


def test_a_review_steps_plays_and_leads_to_practice(tab):
    tab.play_holes(holes=1).page.get_by_title("Review hole 1").click()
    expect(tab(".way.worse.showing")).to_be_visible()
    expect(tab("#air .card").first).to_be_visible()
    expect(tab(".way.better.showing")).to_be_visible()
    expect(tab(".shown, .showing, #air *")).to_have_count(0)
    tab.open(f"/r/{CODE}/review/1?step=0").slow_down(100)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        tab.page.keyboard.press(key)
    tab.settle()
    tab.expect(left=33, stock=16)
    tab("#play").click()
    wait_until(lambda: int(tab("[data-stat=stock]").get_attribute("data-value")) <= 14)
    tab("#play").click()
    expect(tab("#play")).to_have_text("Watch")
    tab.settle()
    expect(tab("#table")).not_to_have_attribute("data-playing", re.compile(""))
    expect(tab("#caddie")).to_be_visible()
    tab.open(f"/r/{CODE}/review/1?step=10")("#mistake").click()
    expect(tab("#table [name=step]")).to_have_value("16")
    expect(tab(".remark")).to_contain_text("Better:")
    tab("#retry").click()
    expect(tab(".note")).to_be_visible()
    tab.type_moves(best(START.after(greedy(START)[:16])))
    expect(tab("#result")).to_contain_text("Better this time")
    tab.open().expect(round=8)


@pytest.mark.parametrize("size", [(320, 568), (390, 760), (740, 360)])
def test_one_screen_holds_a_lesson_and_its_ways_on_and_no_badge_covers_a_rank(new_tab, size):
    tab = new_tab(size, reduced_motion="reduce").open().play_holes(holes=1)
    tab.open(f"/r/{CODE}/review/1?step=8&notes=1")
    for part in ("#return", ".tableau", ".lesson", "#mistake", "#retry"):
        expect(tab(part)).to_be_in_viewport(ratio=0.99)
    room_beside_a_ten = """card => {
      const rank = card.querySelector("b");
      rank.textContent = "10";
      const badge = parseFloat(getComputedStyle(card, "::after").left);
      return card.getBoundingClientRect().x + badge - rank.getBoundingClientRect().right;
    }"""
    assert tab(".card[data-better]").first.evaluate(room_beside_a_ten) >= -1


def test_a_scores_link_is_tall_enough_for_a_finger(new_tab):
    tab = new_tab((360, 640)).open().play_holes(holes=1)
    assert tab.page.get_by_title("Review hole 1").bounding_box()["height"] >= 44


def test_pause_holds_on_a_slow_network_and_an_error_stops_the_playing(tab):
    tab.play_holes(holes=1).open(f"/r/{CODE}/review/1?notes=1").slow_down(800)
    tab("#play").click()
    expect(tab("#play")).to_have_text("Pause")
    with tab.page.expect_request("**/review/1?*"):
        pass  # the next step is on its way
    tab("#play").click()
    expect(tab("#play")).to_have_text("Watch")
    tab.settle()
    assert tab("[data-playing]").count() == 0
    tab("#play").click()
    expect(tab("#play")).to_have_text("Pause")
    tab.page.context.clear_cookies()
    expect(tab("#notice p")).to_be_visible()
    expect(tab("[data-playing]")).to_have_count(0)


def test_in_company_even_a_key_pressed_ahead_of_the_reply_is_asked_about(tab):
    tab.open("/daily/2026-01-01").slow_down(200)
    tab.page.keyboard.type("du")
    tab.page.get_by_role("link", name="No, on my own").click()
    expect(tab("#question")).to_have_count(0)
    tab.expect(stock=15)
    tab.page.keyboard.press("u")
    tab.page.get_by_role("button", name="Take it back").click()
    tab.expect(stock=16)


def test_the_summary_analyses_the_round_by_itself(tab):
    tab.play_holes()
    wait_until(lambda: tab("[data-skill]").count(), progress=tab("#analysis").inner_text)


def test_a_drill_is_played_and_judged_and_leads_to_the_next(tab):
    drill = Drill.parse(next(iter(generated().values())))
    tab.open("/drills").page.keyboard.type(drill.turn.sight.runs()[-1] + "dd")
    tab("[data-verdict=missed] #answer").click()
    expect(tab(".way.better.showing")).to_be_visible()
    tab.page.reload()
    tab("#next").click()
    expect(tab(".task")).to_contain_text("Drill 2 of 5")


def test_the_cards_to_come_show_as_soon_as_they_are_chosen(tab):
    tab.show_panel("settings")
    tab("[name=to_come]").click()
    expect(tab("[data-to-come]")).to_have_count(1)
