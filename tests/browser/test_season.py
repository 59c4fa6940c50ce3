"""A family's whole season in four browsers, with a moved clock. Every table was worked by hand."""

from datetime import UTC, datetime, timedelta
from random import Random
from threading import Thread
from types import SimpleNamespace

import pytest
import time_machine
from playwright.sync_api import expect
from werkzeug.serving import make_server

from app import create_app
from app.config import Settings
from app.core.engine.code import RoundCode
from app.core.solver.courses import lay_out
from app.database import db
from app.hosting.schema import migrate
from tests.support.lines import at_random, best, greedy
from tests.support.stored import play_holes


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("season")
    app = create_app(
        Settings.from_environment({"GOLF_DATA_DIR": str(folder), "GOLF_RATE_LIMITS": "off"})
    )
    with app.app_context():
        migrate(db.engine)
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture(scope="module")
def server(app):
    """In this process, so that it has this process's clock."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    Thread(target=server.serve_forever).start()
    yield SimpleNamespace(url=f"http://127.0.0.1:{server.port}")
    server.shutdown()
    server.server_close()


def lines_by_score(start):
    """Lines that end a hole with different scores, the best first."""
    random = Random(0)
    lines = [best(start), *(at_random(start, random) for _ in range(40))]
    return [line for _, line in sorted({start.after(line).score: line for line in lines}.items())]


def test_a_season_with_a_lost_cookie_and_a_change_of_the_clocks(new_tab, app):
    ada, bo, cy, di = (
        new_tab((390, 664), reduced_motion="reduce", timezone_id="Europe/Berlin", locale=locale)
        for locale in ("en-GB", "en-US", "en-GB", "en-GB")
    )
    # Next year's, so that the browser does not take the cookies to have expired.
    year = datetime.now(UTC).year + 1
    change = max(
        day
        for day in (datetime(year, 3, n, tzinfo=UTC) for n in range(25, 32))
        if day.weekday() == 6
    )

    def table():
        rows = ada.open(link)("[data-points]").all()
        return {
            row.locator("bdi").inner_text(): int(row.get_attribute("data-points")) for row in rows
        }

    def play(*order):
        """Each does worse than the one before."""
        ada.open(link)
        code = RoundCode.parse(ada("[data-club-round]").get_attribute("href").rpartition("/")[2])
        lines = lines_by_score(lay_out(code).tee(1))
        for tab, line in zip(order, lines, strict=False):
            play_holes(app, tab.device, code, style=lambda _, line=line: line)

    with time_machine.travel(change - timedelta(days=11)) as clock:  # a Wednesday
        expect(ada.open("/clubs")("#zone")).to_have_attribute("data-zone", "Europe/Berlin")
        ada("main").get_by_text("Options").click()
        ada("main").get_by_label("1 hole").check()
        ada("#club").fill("Sunday four")
        ada("#name").fill("Ada")
        ada("[data-action=found]").click()
        link = ada("#club-link").get_attribute("href")
        for tab, name in ((bo, "Bo"), (cy, "Cy"), (di, "Di")):
            tab.open(link)("#name").fill(name)
            tab("[data-action=join]").click()
            expect(tab(".mine")).to_contain_text(name)
        ada.page.get_by_role("link", name="Save a recovery link").click()
        ada("#make-recovery").click()
        recovery = ada("#recovery-link").get_attribute("href")

        play(ada, bo, cy, di)
        assert table() == {"Ada": 0, "Bo": 0, "Cy": 0, "Di": 0}
        clock.move_to(change - timedelta(days=7) + timedelta(hours=19))
        assert table() == {"Ada": 10, "Bo": 7, "Cy": 5, "Di": 4}

        play(bo, cy, di)
        clock.move_to(change + timedelta(hours=17, minutes=55))
        assert table()["Bo"] == 7
        expect(ada("time[data-with-time]")).to_contain_text("20:00")
        expect(bo.open(link)("time[data-with-time]")).to_contain_text("8:00 PM")
        clock.move_to(change + timedelta(hours=18))
        assert table() == {"Ada": 10, "Bo": 17, "Cy": 12, "Di": 9}

        # Cy comes in a chat's browser, and is the only one to play.
        cy.page.context.clear_cookies()
        cy.open(link).page.get_by_role("button", name="That’s me: Cy").click()
        cy("[data-club-round]").click()
        cy.expect(hole=1)
        cy.type(greedy(lay_out(RoundCode.parse(cy.page.url.rpartition("/")[2])).tee(1)))
        expect(cy("caption")).to_contain_text("Sunday four, week 3")
        cy("#next").click()
        expect(cy("[data-club-note]")).to_contain_text("once your place in the club is confirmed")
        ada.open(link)("[data-action=confirm-claim]").click()
        expect(ada("#notice")).to_contain_text("Confirmed")
        clock.shift(timedelta(weeks=1))
        assert table() == {"Ada": 10, "Bo": 17, "Cy": 17, "Di": 9}

        ada.page.context.clear_cookies()
        ada.open(recovery).page.get_by_role("button", name="Bring my rounds here").click()
        expect(ada("#notice")).to_contain_text("now on this device")
        later = [
            ((di, ada, bo, cy), {"Ada": 17, "Bo": 22, "Cy": 22, "Di": 19}),
            ((ada, di), {"Ada": 27, "Bo": 22, "Cy": 26, "Di": 26}),
            ((cy, bo, ada, di), {"Ada": 32, "Bo": 29, "Cy": 32, "Di": 26}),
            ((), {"Ada": 32, "Bo": 29, "Cy": 36, "Di": 30}),
        ]
        for order, expected in later:
            play(*order)
            clock.shift(timedelta(weeks=1))
            assert table() == expected
        play(ada, bo, di, cy)
        clock.shift(timedelta(weeks=1))
        assert set(table().values()) == {0}
        expect(ada(".champion")).to_have_text("Champion of season 1: Ada")
        ada("[data-seasons]").click()
        expect(ada("[data-points] > :last-child")).to_have_text(["42", "40", "36", "35"])
