"""Pages that are left open, carried to another zone, or shown on a device with the wrong time."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, TOUR
from app.daily.days import daily_number
from tests.support.lines import best


def zone_at(hour):
    """One in which it is that hour now, so that no test runs into a real midnight."""
    ahead = (hour - datetime.now(UTC).hour + 11) % 24 - 11
    return f"Etc/GMT{-ahead:+d}"


def today_in(zone):
    return datetime.now(ZoneInfo(zone)).date()


@pytest.mark.parametrize("address", ["/short", "/today"])
def test_the_wait_counts_down_and_the_page_is_made_again_on_the_next_day(new_tab, address):
    tab = new_tab(timezone_id=(zone := zone_at(12)))
    tab.open(f"/daily/zone?name={zone.replace('+', '%2B')}")
    tab.play_holes(RoundCode.of_day(today_in(zone), DAILY))
    tab.page.clock.install()
    minutes = int(tab.open(address)("[data-minutes]").get_attribute("data-minutes"))
    tab.page.clock.fast_forward((minutes - 64) * 60_000)
    expect(tab("[data-minutes]")).to_have_text("The next one opens in 1 h 4 min.")
    with tab.page.expect_navigation():
        tab.page.clock.fast_forward("02:00:00")


def test_today_shows_the_day_of_a_new_zone_and_keeps_its_offer(new_tab):
    here, there = "Etc/GMT+12", "Pacific/Kiritimati"  # they never have the same date
    tab = new_tab(timezone_id=there).open("/help")
    tab.play_holes(RoundCode(TOUR, 1), holes=1, style=best)
    tab.page.wait_for_load_state("networkidle")
    tab.page.request.get(f"{tab.origin}/daily/zone", params={"name": here}, max_redirects=0)
    tab.page.goto(f"{tab.origin}/today", wait_until="commit")
    expect(tab("h1")).to_have_text(f"Daily #{daily_number(today_in(there))}")
    expect(tab("[data-offer=recovery]")).to_be_visible()


@pytest.mark.parametrize("days", [2, -2])
def test_a_device_whose_clock_is_days_out_gets_the_true_daily(new_tab, days):
    tab = new_tab(timezone_id=(zone := zone_at(12)))
    tab.page.clock.install(time=datetime.now(UTC) + timedelta(days=days))
    tab.page.goto(f"{tab.origin}/short", wait_until="commit")
    tab.page.wait_for_url(f"**/short/{today_in(zone)}")
    tab.type("d")
