from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.solver.courses import lay_out
from tests.support.lines import CODE, best, greedy, lazy
from tests.support.stored import play_holes


def test_three_people_play_a_club_through_two_rounds(new_tab):
    ada, bo = (new_tab((390, 664), reduced_motion="reduce") for _ in range(2))
    cy = new_tab(java_script_enabled=False, reduced_motion="reduce")
    ada.found_club("The Nineteenth", "Ada")
    link = ada("#club-link").get_attribute("href")
    for tab, name in ((bo, "Bo"), (cy, "Cy")):
        tab.open(link)("#name").fill(name)
        tab("[data-action=join]").click()
        expect(tab(".mine")).to_be_visible()

    def play(tab, style):
        tab.open(link)("[data-club-round]").click()
        tab.expect(hole=1)
        code = RoundCode.parse(tab.page.url.rpartition("/")[2])
        tab.play_holes(code, style=style)

    play(ada, lazy)
    play(cy, best)
    bo.open(link)("[data-club-round]").click()
    bo.expect(hole=1)
    code = RoundCode.parse(bo.page.url.rpartition("/")[2])
    bo.play_holes(code, holes=2).type(greedy(lay_out(code).tee(3)))
    bo("#next").click()
    bo.page.get_by_role("link", name="See the standings").click()
    expect(bo("[data-progress] bdi")).to_have_text(["Cy", "Bo", "Ada"])

    ada.open(f"{link}/ask/week")("[data-action=open-round]").click()
    expect(ada("[data-past]")).to_contain_text("Cy")
    expect(bo.open("/today")("main")).to_contain_text("A round is waiting")
    play(bo, best)
    play(ada, greedy)
    ada.open(f"{link}/ask/week")("[data-action=open-round]").click()
    expect(ada("#notice")).to_contain_text("Week 3")
    assert [row.get_attribute("data-points") for row in cy.open(link)("[data-points]").all()] == [
        "17",
        "12",
        "10",
    ]


def test_an_open_board_updates_by_itself_and_stops_when_hidden(new_tab, app):
    tab, polls = new_tab(), []
    tab.page.clock.install()
    tab.page.on("request", lambda request: "/live" in request.url and polls.append(request))
    tab.open(f"/r/{CODE}/leaderboard")("#name").fill("half typed")
    play_holes(app, "friend", holes=5)
    expect(tab("[data-thru='5']")).to_be_visible()
    expect(tab("#name")).to_have_value("half typed")
    tab.page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    tab.settle()
    polls.clear()
    tab.page.clock.run_for(60_000)
    tab.settle()
    assert polls == []


def test_the_calendar_goes_by_the_browsers_time_zone(new_tab):
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        tab = new_tab(timezone_id=zone)
        tab.page.goto(f"{tab.origin}/rounds", wait_until="commit")
        today = f"/short/{datetime.now(ZoneInfo(zone)).date()}"
        expect(tab("[aria-current=date]")).to_have_attribute("href", today)


def test_friends_appear_and_move_on_while_no_card_moves_and_nobody_polls_alone(new_tab, app):
    tab, polls = new_tab((390, 664), reduced_motion="reduce"), []
    tab.page.clock.install()
    tab.page.on("request", lambda request: "/rivals" in request.url and polls.append(request))
    tab.open().page.clock.run_for(20_000)
    assert polls == []
    play_holes(app, "first", holes=1)
    tab.open().type("3")
    place = tab.card("9D").bounding_box()
    for friends, device in enumerate(("first", "second", "third"), start=1):
        play_holes(app, device, holes=1)
        tab.page.clock.run_for(5000)
        expect(tab("[data-rivals] tr")).to_have_count(friends)
        expect(tab("[data-rivals] [data-thru='2']")).to_have_count(1)
        assert tab.card("9D").bounding_box() == pytest.approx(place, abs=0.5)
    tab.type("d")
    expect(tab("[data-rivals] tr")).to_have_count(3)


def test_a_page_on_which_nothing_happens_asks_less_and_less_until_it_is_touched(new_tab):
    tab = new_tab()
    tab.page.clock.install()
    tab.open(f"/r/{CODE}/leaderboard")
    tab.page.evaluate("window.polls = 0; addEventListener('poll', () => window.polls++)")
    tab.page.route("**/live?*", lambda route: route.fulfill(status=204, headers={"Golf": "1"}))

    def polls_in(minutes):
        before = tab.page.evaluate("polls")
        tab.page.clock.run_for(minutes * 60_000)
        return tab.page.evaluate("polls") - before

    assert polls_in(1) >= 11
    polls_in(120)
    assert 5 <= polls_in(30) <= 6
    tab.page.keyboard.press("Shift")
    assert polls_in(1) >= 11


def test_names_that_begin_alike_can_be_told_apart_on_the_narrowest_phone(new_tab):
    grandma, grandpa = (new_tab((320, 568), reduced_motion="reduce") for _ in range(2))
    grandma.found_club("Home", "Grandma")
    link = grandma("#club-link").get_attribute("href")
    grandpa.open(link)("#name").fill("Grandpa")
    grandpa("[data-action=join]").click()
    grandma.open(f"{link}/manage")("[name=head_starts]").check()
    grandma("main").get_by_label("9 holes").check()
    grandma("[data-action=change]").click()

    def cut_names(tab):
        is_cut = "each => each.scrollWidth > each.clientWidth && each.textContent"
        return [name for each in tab("main .who bdi").all() if (name := each.evaluate(is_cut))]

    for week in (1, 2):
        for tab, style in ((grandma, best), (grandpa, lazy)):
            tab.open(link)("[data-club-round]").click()
            tab.expect(hole=1)
            assert cut_names(tab) == []
            tab.play_holes(RoundCode.parse(tab.page.url.rpartition("/")[2]), style=style)
        assert (
            cut_names(grandpa.open(link)) == cut_names(grandpa.open(f"{link}/weeks/{week}")) == []
        )
        grandma.open(f"{link}/ask/week")("[data-action=open-round]").click()
    expect(grandpa("[data-week]")).to_contain_text("Head start")
