"""A setting that was shown is saved, whatever becomes of its page."""

from playwright.sync_api import expect

from tests.support.waiting import wait_until


def change_while_the_server_is_away(tab):
    tab.page.route("**/settings", lambda route: route.abort())
    tab.show_panel("settings")
    for label in ("Larger text", "Dark"):
        tab.page.get_by_label(label).check()
    tab("[name=keys]").uncheck()
    expect(tab("[data-unsaved]")).to_be_visible()


def come_back(tab, path):
    tab.page.goto("about:blank")
    tab.page.unroute("**/settings")
    tab.open(path)
    wait_until(lambda: tab.page.evaluate("localStorage.length") == 0)


def test_the_next_page_saves_what_a_closed_one_could_not(tab):
    change_while_the_server_is_away(tab)
    come_back(tab, "/rounds")
    changed = "html[data-large-text][data-theme=dark]:not([data-keys])"
    assert tab(changed).count() == 1
    assert tab.open()(changed).count() == 1


def test_a_language_that_was_not_saved_is_spoken_on_the_next_page(tab):
    change_while_the_server_is_away(tab)
    tab("#language").select_option("de")
    tab.page.goto("about:blank")
    tab.page.unroute("**/settings")
    tab.page.goto(f"{tab.origin}/rounds", wait_until="commit")
    expect(tab("html[lang=de][data-large-text]")).to_be_attached()


def test_a_change_of_mind_is_not_overruled_by_what_was_kept(tab):
    change_while_the_server_is_away(tab)
    tab.page.get_by_label("Larger text").uncheck()
    come_back(tab, "/rounds")
    tab.show_panel("settings")
    with tab.page.expect_response("**/settings"):
        tab.page.get_by_label("Light").check()
    assert tab.open()("html[data-theme=light]:not([data-large-text])").count() == 1
