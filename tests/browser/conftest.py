import pytest
from playwright.sync_api import expect, sync_playwright
from sqlalchemy import delete

from app import create_app
from app.config import Settings
from app.database import db
from scripts import chromium
from scripts.local_server import LocalServer
from tests.support import tables
from tests.support.tab import Tab
from tests.support.tables import execute
from tests.support.waiting import STUCK_SECONDS

expect.set_options(timeout=STUCK_SECONDS * 1000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not chromium.find(playwright):
            pytest.skip("no Chromium was found")
        # A name that is not localhost is what a home network looks like: no secure context.
        yield chromium.launch(
            playwright,
            "--host-resolver-rules=MAP golf.test 127.0.0.1",
            "--no-proxy-server",
            "--ignore-certificate-errors",
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LocalServer(tmp_path_factory.mktemp("server") / "data") as server:
        yield server


@pytest.fixture(scope="module")
def app(server):
    """The server's own data, for skipping ahead in a round."""
    app = create_app(Settings.from_environment(server.environment))
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def new_tab(browser, server, app):
    """Open a browser with no cookies. Any script error or policy violation fails the test."""
    with app.app_context():
        execute(delete(tables.players))  # an earlier test's players would be company
    tabs = []

    def new_tab(size=(1366, 650), **options):
        options = {"service_workers": "block"} | options  # one would hide requests from `route`
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        tabs.append(Tab(context.new_page(), server.url, app))
        return tabs[-1]

    yield new_tab
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab().open()
