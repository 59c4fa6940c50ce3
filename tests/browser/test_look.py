from itertools import combinations

import pytest
from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from tests.support.lines import CODE, OTHER_CODE, START, greedy, lazy
from tests.support.stored import play_holes

SCREENS = [
    (320, 568),
    (568, 280),
    (360, 640),
    (390, 664),
    (667, 375),
    (844, 340),
    (820, 1180),
    (1366, 650),
]

OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter((element) => {
    const box = element.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + 8);
    const inside = box.left >= 0 && box.top >= 0
        && box.right <= innerWidth && box.bottom <= innerHeight;
    return !inside || !element.contains(hit);
}).map((element) => element.outerHTML.slice(0, 60))"""
SCROLLS = """() => {
    const page = document.documentElement;
    return [page.scrollWidth > innerWidth, page.scrollHeight > innerHeight];
}"""
RANKS_COVERED = """() => [...document.querySelectorAll("[data-column] .card + .card")].filter(
    (cover) => cover.previousElementSibling.firstChild.getBoundingClientRect().bottom
        > cover.getBoundingClientRect().top + 1
).length"""


def choose(tab, label):
    tab.show_panel("settings")
    with tab.page.expect_response("**/settings"):
        tab.page.get_by_label(label, exact=True).click()
    tab.page.keyboard.press("Escape")
    expect(tab(":popover-open")).to_have_count(0)


def columns(tab):
    return [column.bounding_box()["x"] for column in tab("[data-column]").all()]


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_everything_fits_for_either_hand_and_the_columns_stay_put(new_tab, app, size):
    play_holes(app, f"a leader makes the scorecard taller {size}")
    tab = new_tab(size, reduced_motion="reduce").open()
    needed = "[data-column] .card, .foundation, [data-stat], #stock, #undo, #hint, .bar button"
    for _ in range(2):
        assert tab.page.evaluate(OUT_OF_VIEW, needed) == []
        assert tab.page.evaluate(SCROLLS) == [False, False]
        assert tab.page.evaluate(RANKS_COVERED) == 0
        choose(tab, "Left-handed layout")
    before = columns(tab)
    tab.type(lazy(START))  # which leaves some columns whole, for the panel to keep clear of
    tab.settle()
    assert columns(tab) == before
    assert tab.page.evaluate(RANKS_COVERED) == 0
    assert tab.page.evaluate(OUT_OF_VIEW, "#result button, [data-column] .card") == []
    for panel, last in (("new", "[data-action=new]"), ("share", "[data-copy]")):
        tab.open(f"/r/{OTHER_CODE}").show_panel(panel)
        tab.settle()
        assert tab.page.evaluate(OUT_OF_VIEW, last) == []


def test_cards_grow_with_the_screen(new_tab):
    assert new_tab((1920, 1080)).open().card("QD").bounding_box()["width"] > 160


def test_on_a_phone_draw_and_undo_are_under_either_thumb(new_tab):
    tab = new_tab((390, 664)).open()
    assert min(tab.spot("#stock")[1], tab.spot("#undo")[1]) > 664 * 0.75
    assert tab.spot("#stock")[0] > 260
    choose(tab, "Left-handed layout")
    assert tab.open().spot("#stock")[0] < 130


@pytest.mark.parametrize(
    ("label", "selector", "style"),
    [
        ("Mark the playable cards", "#c-QD", "backgroundColor"),
        ("Four-colour suits", "#c-QD", "color"),
        ("Larger text", ".remark", "fontSize"),
        ("Dark", ".scorecard", "backgroundColor"),
    ],
)
def test_a_setting_shows_at_once_and_is_remembered(tab, label, selector, style):
    def look():
        return tab(selector).evaluate(f"element => getComputedStyle(element).{style}")

    tab("#dismiss").click()
    expect(tab("#guide")).to_have_count(0)
    before = look()
    choose(tab, label)
    after = look()
    tab.open()
    assert look() == after != before


def test_the_theme_follows_the_system(new_tab):
    tabs = [new_tab(color_scheme=scheme).open() for scheme in ("light", "dark")]
    assert (
        len({tab("html").evaluate("e => getComputedStyle(e).backgroundColor") for tab in tabs}) == 2
    )


def test_sound_is_off_until_it_is_chosen_and_sleeps_between_notes(new_tab):
    tab = new_tab()
    tab.page.add_init_script(
        "window.notes = 0;"
        "OscillatorNode.prototype.start = function () { notes++; window.audio = this.context }"
    )
    tab.page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    tab.open().type("3")
    assert tab.page.evaluate("notes") == 0
    choose(tab, "Sound")
    tab.type("5")
    assert tab.page.evaluate("notes") == 1
    for state in ("running", "suspended"):
        tab.page.wait_for_function("state => audio.state === state", arg=state)


@pytest.mark.parametrize("name", ["\ufdfd" * 24, "W" * 24, "مرحبا " * 4])
def test_no_name_breaks_the_layout(new_tab, name):
    code = RoundCode(Kind(Rules.STRICT), len(name.encode()))
    tab = new_tab((320, 568)).open().play_holes(code)
    play_holes(tab.app, "company", code)
    tab.open(f"/r/{code}")("#name").fill(name)
    tab("#name").press("Enter")
    expect(tab("#notice")).to_contain_text("You now play as")
    assert tab.page.evaluate(SCROLLS)[0] is False
    assert tab("tr.mine").bounding_box()["height"] < 130
    assert new_tab((320, 568)).open(f"/r/{code}").page.evaluate(SCROLLS) == [False, False]


@pytest.mark.parametrize(  # plain HTTP gets only gzip
    ("host", "language"),
    [("127.0.0.1", "ja"), ("golf.test", "en"), ("golf.test", "ja"), ("golf.test", "fr")],
)
def test_a_first_visit_is_under_90_kb_and_a_move_under_4(new_tab, server, app, host, language):
    play_holes(app, f"a leader makes the table heavier {host}")
    tab = new_tab(locale=language, reduced_motion="reduce")
    requests = []
    tab.page.on("requestfinished", lambda request: requests.append(request))

    def weights():
        tab.page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
        assert all(request.url.startswith(f"http://{host}") for request in requests)
        requests.clear()
        return [size["responseBodySize"] + size["responseHeadersSize"] for size in sizes]

    tab.open(f"http://{host}:{server.port}/r/{CODE}")
    first_visit = sum(weights())
    tab("#dismiss").click()
    expect(tab("#guide")).to_have_count(0)
    tab.play_holes(holes=7).type(greedy(tee(CODE, 8)))
    weights()
    tab.type("n")
    tab.page.keyboard.press("h")
    tab("#aid").click()
    expect(tab("[data-hinted]")).to_be_visible()
    tab.type(greedy(tee(CODE, 9)))
    heaviest_move = max(weights())
    print(f"first visit {first_visit} bytes, heaviest move {heaviest_move}")  # shown by -rP
    assert first_visit <= 90_000
    assert heaviest_move <= 4000


TEXT_SIZES = """() => [...document.querySelectorAll("main *")]
    .filter((each) => each.firstChild?.nodeValue?.trim() && !each.closest(".card, svg"))
    .map((each) => parseFloat(getComputedStyle(each).fontSize))"""
OVERLAPS = """() => {
    const parts = ".bar a, .bar button, .guide, .counters, .tableau, .remark span, .piles, .tools";
    const boxes = [...document.querySelectorAll(parts)].map((e) => [e, e.getBoundingClientRect()]);
    return boxes.flatMap(([one, a], index) => boxes.slice(index + 1)
        .filter(([, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4)
        .map(([other]) => `${one.className || one.textContent} ${other.className}`));
}"""


@pytest.mark.parametrize("size", [(360, 640), (844, 340), (1366, 650)], ids=str)
def test_all_text_follows_the_readers_size_up_to_double(new_tab, size):
    tab = new_tab(size, reduced_motion="reduce").open()
    tab.type("h")
    for page in ("table", "summary", "/rounds", "/help"):
        if page != "table":
            tab.play_holes() if page == "summary" else tab.open(page)
        usual = tab.page.evaluate(TEXT_SIZES)
        for pixels in (20, 32):
            tab.page.evaluate(f"document.documentElement.style.fontSize = '{pixels}px'")
            grown = zip(tab.page.evaluate(TEXT_SIZES), usual, strict=True)
            assert min(now / was for now, was in grown) == pytest.approx(pixels / 16, abs=0.01)
            assert tab.page.evaluate(OVERLAPS) == []
            assert tab.page.evaluate(SCROLLS)[0] is False, (page, pixels)


def test_a_tall_phones_cards_use_its_height(new_tab):
    tab = new_tab((390, 844), reduced_motion="reduce").open()
    last, room = tab.card("QD").bounding_box(), tab(".tableau").bounding_box()
    assert room["y"] + room["height"] - last["y"] - last["height"] < 40


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_name_prompt_keeps_clear_of_the_counters_on_a_small_phone(new_tab, app, language):
    play_holes(app, "company", holes=1)
    tab = new_tab((320, 568), locale=language).open().play_holes(holes=1)
    prompt = tab("#asking form").bounding_box()
    assert prompt["y"] + prompt["height"] <= tab(".counters").bounding_box()["y"] + 1


def test_a_phone_is_offered_no_keys(new_tab):
    tab = new_tab((390, 664), has_touch=True, is_mobile=True).open()
    tab.show_panel("menu")
    expect(tab("#menu [popovertarget=keys]")).to_be_hidden()


LAYOUT_SETTINGS = ("large_text", "to_come", "left_handed", "mark")
SMALLEST_RANK = """() => Math.min(...[...document.querySelectorAll("[data-column] .card")]
    .map((card) => parseFloat(getComputedStyle(card).fontSize)))"""


def choose_only(tab, settings):
    token = tab("#table [name=csrf_token]").input_value()
    chosen = dict.fromkeys((*settings, "keys"), "on") | {"csrf_token": token, "theme": "dark"}
    assert tab.page.request.post(f"{tab.origin}/settings", form=chosen).ok
    tab.open()


BOXES = """selector => [...document.querySelectorAll(selector)]
    .map((each) => ({ id: each.id, ...each.getBoundingClientRect().toJSON() }))"""


def overlap(a, b):
    is_beside = a["right"] <= b["left"] or b["right"] <= a["left"]
    return not (is_beside or a["bottom"] <= b["top"] or b["bottom"] <= a["top"])


@pytest.mark.parametrize("size", [*SCREENS, (390, 844)], ids=str)
def test_nothing_final_appears_where_anything_could_be_tapped(new_tab, app, size):
    play_holes(app, "company, so that a hint asks first")
    tab, faults = new_tab(size, reduced_motion="reduce").open(), []
    for settings in ((), ("large_text", "to_come", "left_handed")):
        choose_only(tab, settings)
        tapped = tab.page.evaluate(BOXES, "[data-column] .card, #stock, .tools button")
        tab("#hint").click()
        expect(tab("#aid")).to_be_visible()
        final = tab.page.evaluate(BOXES, "#aid")
        tab.open().type(lazy(START))
        final += tab.page.evaluate(BOXES, "#review, #next")
        assert len(final) == 3
        faults += [(settings, a["id"], b["id"]) for a in final for b in tapped if overlap(a, b)]
        tab.page.context.clear_cookies()
        tab.open()
    assert faults == []


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (667, 375), (844, 340)], ids=str)
def test_every_pair_of_layout_settings_fits_a_small_screen_in_play_and_under_a_panel(new_tab, size):
    tab, faults = new_tab(size, locale="de", reduced_motion="reduce").open(), []
    needed = "[data-column] .card, #undo, #hint, .result .button, .remark.spoken"
    needed += ", .table:not([data-over]) #stock"

    def look(state):
        for pair in combinations(LAYOUT_SETTINGS, 2):
            choose_only(tab, pair)
            if state == "a message":
                tab.card("9D").click()
                expect(tab(".remark.spoken")).to_be_visible()
            tab.settle()
            found = tab.page.evaluate(OUT_OF_VIEW, needed)
            found += ["scrolls"] * any(tab.page.evaluate(SCROLLS))
            found += ["small ranks"] * (tab.page.evaluate(SMALLEST_RANK) < 14)
            faults.extend((state, pair, each) for each in found[:2])

    look("a message")
    tab.type(lazy(START))
    look("a result")
    assert faults == []
