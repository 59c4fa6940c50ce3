"""A club's calendar entry, as a second parser reads it."""

import json
import shutil
import subprocess
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
import pytest

from app.config import RESOURCES
from tests.support.clubs import found

pytestmark = pytest.mark.slow

ZONES = """UTC Europe/London Europe/Dublin America/New_York America/Santiago America/Nuuk
    America/Vancouver Africa/Cairo Africa/Casablanca Asia/Jerusalem Asia/Kolkata Australia/Sydney
    Australia/Lord_Howe""".split()  # noqa: SIM905
WEEKS = 6 * 52


@pytest.mark.parametrize("database", [{}])
def test_ical_js_reads_every_week_at_the_clubs_own_hour(player):
    if not (shutil.which("node") and (RESOURCES / "node_modules/ical.js").exists()):
        pytest.skip("ical.js was not found: run `make node_modules`")
    links = [found(player, weekday="6", time="20:00", zone=zone) for zone in ZONES]
    files = [player.get(f"{link}/calendar.ics").html for link in links]
    read = subprocess.check_output(
        ["node", RESOURCES / "tests/support/occurrences.mjs"],
        input=json.dumps([files, WEEKS]),
        text=True,
    )
    for zone, file, seconds in zip(ZONES, files, json.loads(read), strict=True):
        day = icalendar.Calendar.from_ical(file).events[0].start
        first = datetime(day.year, day.month, day.day, 20, tzinfo=ZoneInfo(zone))
        assert seconds == [(first + timedelta(weeks=n)).timestamp() for n in range(WEEKS)], zone
