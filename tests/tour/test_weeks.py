from datetime import UTC, date, datetime, timedelta

import pytest

from app.core.engine.code import WEEKS, RoundCode
from app.core.engine.kinds import WEEKLY
from app.core.prizes.prize import FINISHED, Prize
from app.core.solver.courses import lay_out
from app.core.tour import CODES
from app.tour.names import course_name
from app.web import jobs, limits
from tests.support.lines import best, lazy
from tests.support.player import Player
from tests.support.prizes import give, on_shelf
from tests.support.stored import rows

pytestmark = pytest.mark.usefixtures("clock")

THIS_WEEK, LAST_WEEK = RoundCode.of_week(date(2026, 3, 11)), RoundCode.of_week(date(2026, 3, 4))


@pytest.mark.parametrize(
    "address",
    [
        "/week",
        "/week/2026-03-09",
        "/week/2026-03-15",
        "/Week/2026-3-11).",
        "/join?code=Try https://golf.example/week/2026-03-10!",
        "/join?code=https://golf.example/week",
    ],
)
def test_any_of_its_days_leads_to_a_weeks_course_and_stores_nothing(player, app, address):
    assert (player.open(address).code, rows(app)) == (THIS_WEEK, [])


def test_weeks_are_open_from_january_2025_until_this_one(player):
    days = ("2024-12-29", "2025-01-01", "2026-03-15", "2026-03-16", "soon")
    assert [player.get(f"/week/{day}").status for day in days] == [404, 200, 200, 404, 404]
    assert player.get(f"/r/{RoundCode(WEEKLY, THIS_WEEK.seed + 1)}").status == 404


def test_monday_comes_by_the_players_own_calendar(player, friend, clock):
    clock.move_to(datetime(2026, 3, 15, 12, tzinfo=UTC))
    friend.get("/daily/zone?name=Pacific/Auckland&back=/help")
    mondays = [each.get("/today").one("[data-monday]")["data-monday"] for each in (player, friend)]
    assert mondays == ["2026-03-09", "2026-03-16"]
    assert player.open("/week").one("body")["data-guessed-day"] == "2026-03-15"


def test_the_table_has_the_shape_its_name_and_the_ranks_to_come(player):
    player.post(f"/r/{THIS_WEEK}/guide")
    page = player.open("/week/2025-01-01")
    heights = [len(column.select("[data-card]")) for column in page.all("[data-column]")]
    assert (heights, page.stat("left"), page.stat("stock")) == ([5, 4, 2, 2, 2, 4, 5], 24, 15)
    assert "The Bridge." in page.one(".remark").text
    assert "24 left, stock 15" in page.one("#reading").text
    assert len(player.press(action="draw").one("[data-to-come]")["data-to-come"]) == 14


def test_gold_the_leaderboard_and_the_review_are_as_on_the_tour(player, friend):
    friend.play_holes(THIS_WEEK, style=lazy)
    player.play_holes(THIS_WEEK, style=best)
    assert player.page.one("h1").text == "Three gold stars!"
    assert "first of 2" in player.page.one("#place").text
    assert player.page.one("#result-text").text.splitlines()[1] == "⭐⭐⭐"
    assert f"course-{THIS_WEEK}" in on_shelf(player)
    review = player.get(f"/r/{THIS_WEEK}/review/2?step=0&notes=1")
    assert review.stat("left") == lay_out(THIS_WEEK).tee(2).left
    assert not player.get("/rounds").all("[data-statistics]")
    assert "0 of 108" in player.get("/tour").text


def test_a_finished_tour_leads_to_this_week_and_a_week_to_the_one_before(player):
    give(player, {Prize.course(code): FINISHED for code in CODES})
    assert player.get("/tour").one(".tour .primary")["href"] == f"/r/{THIS_WEEK}"
    player.play_holes(THIS_WEEK, style=best)
    assert player.page.one(".summary .primary")["href"] == f"/r/{LAST_WEEK}"


def test_the_list_has_every_week_once_and_deals_none(player):
    jobs.weeks_dealt.clear()
    pages = [player.get(f"/weeks?page={number}") for number in (1, 2, 3, 4, 5, 99)]
    mondays = [link["data-monday"] for page in pages[:5] for link in page.all("[data-monday]")]
    assert mondays == [str(THIS_WEEK.monday - timedelta(weeks=back)) for back in range(63)]
    assert "Page 5 of 5" in pages[5].text
    assert not jobs.weeks_dealt


def test_a_crawler_deals_only_so_many_weeks_and_this_one_stays_open(app, player):
    jobs.weeks_dealt.clear()
    per_address = limits.WEEKS.per_address
    app.extensions["limiter"].hit(
        per_address, "weeks", "127.0.0.1 new", cost=per_address.amount - 1
    )
    days = ("2025-01-01", "2025-01-08", "2025-01-01", "2026-03-11")
    replies = [Player(app).get(f"/week/{day}") for day in days]
    assert [reply.status for reply in replies] == [200, 429, 200, 200]
    assert "Try again in 60 min" in replies[1].text
    player.open("/help")
    assert player.get("/week/2025-01-08").status == 200


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ja"])
def test_no_two_courses_of_four_years_share_a_name(app, language):
    codes = [*CODES, *(RoundCode(WEEKLY, week) for week in WEEKS[:221])]
    with app.test_request_context(headers={"Accept-Language": language}):
        assert len(set(map(course_name, codes))) == len(codes)


def test_the_host_can_name_this_weeks_course_by_its_plain_link(player, run):
    player.play_holes(THIS_WEEK)
    assert run("remove-score", "--round", "https://golf.example/week", "--row", "1").exit_code == 0
