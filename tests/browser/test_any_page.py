import signal

import pytest
from playwright.sync_api import expect

from scripts.local_server import LocalServer
from tests.support.lines import CODE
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


@pytest.mark.parametrize("address", ["/help", "/drills", "/tour", f"/r/{CODE}"])
def test_any_page_learns_the_browsers_zone(new_tab, address):
    tab = new_tab(timezone_id="Asia/Tokyo").open(address)
    wait_until(lambda: tab.session.get("zone") == "Asia/Tokyo")
