import signal

import pytest
from flask import render_template
from playwright.sync_api import expect

from scripts.local_server import LocalServer, free_port
from tests.support import proxies
from tests.support.lines import CODE
from tests.support.tab import Tab
from tests.support.waiting import wait_until


@pytest.mark.parametrize("prefix", ["", "/golf"])
def test_with_no_signal_a_page_of_our_own_shows_and_comes_back_by_itself(new_tab, tmp_path, prefix):
    settings = {"GOLF_PUBLIC_URL": f"http://127.0.0.1{prefix}"} if prefix else {}
    with LocalServer(tmp_path / "data", **settings) as server:
        address = f"{server.url}{prefix}/r/{CODE}"
        tab = new_tab(service_workers="allow").open(address)
        tab.type("3")
        scope = tab.page.evaluate("navigator.serviceWorker.ready.then((each) => each.scope)")
        assert scope == f"{server.url}{prefix}/"
        server.stop(signal.SIGKILL)
        expect(tab.open(address)("[data-offline] h1")).to_have_text("No connection")
        server.start()
        tab.expect(left=34)
        assert tab.page.evaluate("caches.keys()") == []


@pytest.mark.parametrize(
    ("proxy", "config", "prefix"),
    [
        (proxies.nginx, proxies.OWN_HOST, ""),
        (proxies.nginx, proxies.with_location(proxies.SUB_PATH), "/golf"),
        (proxies.caddy, proxies.CADDYFILE, ""),
        (proxies.traefik, proxies.TRAEFIK, "/golf"),
    ],
    ids=["nginx", "nginx with a sub-path", "Caddy", "Traefik"],
)
def test_behind_a_proxy_that_page_stands_in_for_a_502(new_tab, tmp_path, proxy, config, prefix):
    server, port = LocalServer(tmp_path / "data", GOLF_TRUSTED_PROXIES="1"), free_port()
    with server, proxies.in_front_of(server, proxy, config, port, prefix):
        address = f"https://127.0.0.1:{port}{prefix}/r/{CODE}"
        tab = new_tab(service_workers="allow").open(address)
        tab.type("3")
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        pressing = Tab(tab.page.context.new_page(), "", None).open(address)
        pressing.show_panel("new")
        server.stop(signal.SIGKILL)
        pressing("[data-action=new]").click()
        expect(pressing("[data-offline]")).to_contain_text("press that button again")
        tab.open(address).page.evaluate("retry().then(() => { window.hasStayed = true })")
        expect(tab("[data-offline]")).to_be_visible()
        assert tab.page.evaluate("window.hasStayed")
        server.start()
        for each in (tab, pressing):
            each.expect(left=34)


def sign_in_elsewhere(tab):
    """As a proxy does once its own cookie has expired. To a browser it is another site."""
    elsewhere = f"{tab.origin.replace('127.0.0.1', 'golf.test')}/healthz"
    return elsewhere, lambda route: route.fulfill(status=302, headers={"Location": elsewhere})


def test_a_form_reaches_a_proxys_sign_in_page(tab):
    elsewhere, redirect = sign_in_elsewhere(tab)
    tab.page.route("**/new", redirect)
    tab.show_panel("new")
    tab("[data-action=new]").click()
    tab.page.wait_for_url(elsewhere)


def test_the_waiting_page_takes_a_sign_in_page_for_an_answer(new_tab, app):
    tab = new_tab()
    with app.test_request_context():
        waiting = render_template("web/offline.html", method="GET")
    tab.page.route("**/sw.js", sign_in_elsewhere(tab)[1])
    tab.page.route("**/r/*", lambda it: it.fulfill(body=waiting, content_type="text/html"), times=1)
    tab.open().expect(left=35)


@pytest.mark.parametrize("address", ["/help", "/drills", "/tour", f"/r/{CODE}"])
def test_any_page_learns_the_browsers_zone(new_tab, address):
    tab = new_tab(timezone_id="Asia/Tokyo").open(address)
    wait_until(lambda: tab.session.get("zone") == "Asia/Tokyo")
