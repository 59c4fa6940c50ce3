from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from app.core.engine.code import RoundCode
from app.core.tour import CODES
from tests.support.clubs import current, found
from tests.support.lines import CODE, OTHER_CODE, best, daily, lazy


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(datetime(2026, 3, 1, 9, tzinfo=UTC)) as clock:
        yield clock


def links(page):
    return [link["href"] for link in page.all("main .rows a")]


def test_home_is_a_table_for_a_stranger_and_during_a_visit_and_today_after_it(player, clock):
    assert player.open("/").cards
    player.play_holes(holes=1)
    clock.shift(timedelta(hours=3))
    assert player.open("/").code == CODE
    clock.shift(timedelta(hours=2))
    assert player.open("/").one("a[data-continue]")["href"] == f"/r/{CODE}"
    assert player.open("/play").code == CODE


def test_it_has_what_is_waiting_and_nothing_that_is_done(player, clock):
    week = f"/r/{RoundCode.of_week(datetime.now(UTC).date())}"
    assert links(player.get("/today")) == ["/quick", week, f"/r/{CODES[0]}", "/prizes", "/drills"]
    link = found(player)
    player.play_holes(CODES[0])
    player.play_holes(OTHER_CODE, holes=1)
    waiting = [
        f"/r/{OTHER_CODE}",
        "/quick",
        link.removeprefix("http://localhost"),
        week,
        f"/r/{CODES[1]}",
        "/prizes",
        "/drills",
    ]
    assert links(player.get("/today")) == waiting
    player.play_holes(current(player, link))
    player.play_holes(OTHER_CODE, holes=8)
    assert links(player.get("/today")) == ["/quick", *waiting[3:]]


def test_a_half_played_course_or_clubs_round_is_listed_once(player, clock):
    link = found(player)
    for code in (CODES[0], RoundCode.of_week(datetime.now(UTC).date()), current(player, link)):
        player.play_holes(code, holes=1)
        title = player.page.one("title").text.removesuffix(" · Golf Solitaire")
        assert player.get("/today").one(".today .rows").text.count(title) == 1


def test_the_offer_makes_a_recovery_link_and_is_not_made_to_someone_who_has_one(player, friend):
    player.play_holes(CODES[0], style=best)
    player.open("/today")
    assert player.submit("[data-offer] button").all("#recovery-link")
    friend.play_holes(daily(1))
    friend.post("/transfer", kind="recovery")
    assert not friend.get("/today").all("[data-offer]")


def test_a_month_of_dailies(player, clock):
    offers = {}
    for day in range(1, 23):
        before = player.get("/today")
        assert not before.all(".prize [data-medal]")
        if day != 12:
            player.play_holes(daily(day), style=best if day % 2 else lazy)
        after = player.get("/today")
        offers |= {
            e["data-offer"]: day for page in (before, after) for e in page.all("[data-offer]")
        }
        streak = min(day, 11) if day <= 12 else day - 12
        assert after.one("[data-streak]")["data-streak"] == str(streak)
        medals = [medal["data-medal"] for medal in after.all(".prize [data-medal]")]
        assert medals == ([] if day == 12 else ["gold" if day % 2 else "bronze"])
        assert bool(player.get("/rounds").all("[data-trophy]")) == (day >= 21)
        clock.shift(timedelta(days=1))
    assert offers == {"recovery": 1, "home": 2}
    player.play_holes(daily(12))
    assert player.get("/today").one("[data-streak]")["data-streak"] == "10"
    assert "11 days" in player.get("/prizes").one("[data-bests]").text


def test_it_has_the_last_seven_days_and_the_way_to_the_trophy(player, clock):
    clock.shift(timedelta(days=7))
    for day, style in ((1, best), (2, best), (5, lazy)):
        player.play_holes(daily(day), style=style)
    page = player.get("/today")
    days = {
        day["href"]: [each["data-medal"] for each in day.select("[data-medal]")]
        for day in page.all(".last-days a")
    }
    empty = {f"/short/2026-03-0{day}": [] for day in range(2, 9)}
    assert days == empty | {"/short/2026-03-02": ["gold"], "/short/2026-03-05": ["bronze"]}
    assert "17 more medals win this month’s trophy" in page.text
