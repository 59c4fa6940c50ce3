"""Live boards, names, the rematch, the daily calendar, and two devices."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from app.daily.days import best_streak, streak
from app.leaderboard.board import digest
from tests.support import stored
from tests.support.lines import CODE, best, lazy
from tests.support.player import HTMX, Player
from tests.support.stored import play_holes
from tests.support.transfers import accept, listed, transfer_link

BOARD = f"/r/{CODE}/leaderboard"


def test_those_still_playing_show_how_far_they_are_and_spoil_no_hole(player, app):
    theirs = play_holes(app, "ahead", holes=5).round.scores
    assert player.get(BOARD).one("[data-thru='5']").select(".chips") == []
    player.play_holes(holes=2)
    board = player.get(BOARD).all("[data-leaderboard] [data-thru]")
    assert [row["data-thru"] for row in board] == ["5", "2"]
    assert [int(chip.contents[-1]) for chip in board[0].select(".chips > a")] == list(theirs[:2])


def test_an_unchanged_board_costs_a_watcher_no_query(player, app):
    digest.cache_clear()
    live = player.get(BOARD).one("#board")["hx-get"]
    assert player.get(live, headers=HTMX).status == 204
    with stored.statements(app) as statements, digest.cache.timer:  # the timer stops its clock
        player.get(live, headers=HTMX)
        statements.clear()
        assert player.get(live, headers=HTMX).status == 204
    assert statements == []
    play_holes(app, "newcomer", holes=1)
    digest.cache_clear()
    assert player.get(live, headers=HTMX).all("[data-thru='1']")


@pytest.mark.parametrize("answer", ["a name", "no", "a move"])
def test_a_name_is_asked_for_once_between_holes_of_a_shared_round(player, app, answer):
    player.play_holes(holes=1)
    assert not player.page.all("#asking form")
    play_holes(app, "company", holes=1)
    form = player.open().one("#asking form")
    if answer == "a name":
        player.submit("#asking #name", name="Ada")
    elif answer == "no":
        fields = {field["name"]: field.get("value", "") for field in form.select("input")}
        page = player.send("POST", form.select_one("[formaction]")["formaction"], data=fields)
        assert not page.all("#asking form")
    else:
        player.play("d")
    player.play_holes(holes=1)
    assert not player.page.all("#asking form")


def test_a_tie_is_joint_first_and_your_rounds_gives_the_place(player, app):
    play_holes(app, "level")
    player.play_holes()
    assert "You are joint first of 2 finishers" in player.page.text
    play_holes(app, "better", style=best)
    assert player.get("/rounds").one("[data-place]").text == "Joint place 2 of 3"


def test_a_rematch_is_the_same_for_everyone_and_shows_who_has_begun_it(player, friend):
    player.play_holes()
    friend.play_holes()
    friend.rename("Bo")
    assert player.page.one("a[data-rematch]")["href"] == f"/r/{CODE.rematch}"
    friend.play_holes(CODE.rematch, holes=1)
    assert player.open().one("#rematchers").text == "Already on the rematch: Bo"


def test_a_rematch_keeps_the_rules_and_its_code_is_pinned():
    assert str(CODE.rematch) == "19HDZK2M"
    rematch = RoundCode(Kind(Rules.STRICT, Deals.WINNABLE), 5).rematch
    assert rematch.kind == Kind(Rules.STRICT, Deals.WINNABLE)
    assert not RoundCode.of_day(date(2026, 1, 1)).rematch.kind.daily


@pytest.mark.parametrize(
    ("zone", "days", "length"),
    [
        ("Pacific/Auckland", [27, 28], 0),  # it is the 30th there, though the 29th in UTC
        ("Pacific/Auckland", [28, 29], 2),
        ("Pacific/Pago_Pago", [27, 28, 30], 2),  # the 29th, with tomorrow's played early
        ("Pacific/Pago_Pago", [27, 28, 29, 30], 4),
    ],
)
def test_a_streak_goes_by_the_players_own_calendar(zone, days, length):
    now = datetime(2026, 3, 29, 20, tzinfo=UTC).astimezone(ZoneInfo(zone))
    assert streak({date(2026, 3, day) for day in days}, now) == length


def test_the_best_streak_is_the_longest_ever():
    assert best_streak({date(2026, 3, day) for day in (1, 2, 3, 9, 10)}) == 3
    assert best_streak(set()) == 0


def test_the_calendar_shows_finished_and_begun_days(player):
    player.play_holes(RoundCode.of_day(date(2026, 2, 2)))
    assert "Today’s round is open" in player.page.text
    player.play_holes(RoundCode.of_day(date(2026, 2, 3)), holes=1)
    page = player.get("/rounds?month=2026-02")
    days = page.all(".calendar td a")
    assert [bool(day.select("[data-medal]")) for day in days[:3]] == [False, True, False]
    assert [bool(day.select(".begun")) for day in days[:3]] == [False, False, True]
    assert (len(days), days[0]["href"]) == (28, "/short/2026-02-01")
    assert "2 days" in page.one("[data-bests]").text


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "../nowhere"])
def test_the_finish_says_when_the_next_daily_opens(player, zone):
    player.get("/daily/zone", query_string={"name": zone})
    now = datetime.now(UTC if ".." in zone else ZoneInfo(zone))
    player.play_holes(RoundCode.of_day(now.date()))
    hours = {23 - (now + timedelta(minutes=drift)).hour for drift in (-1, 0, 1)}
    assert any(f"opens in {each} h" in player.page.text for each in hours)


def test_joining_devices_keeps_the_game_that_is_further_along_and_says_so_first(player, friend):
    friend.open()
    friend.play("d")
    friend.rename("Laptop")
    player.play_holes(holes=8)
    page = player.open(transfer_link(friend))
    assert "will count (on hole 9), not the other’s (on hole 1)" in page.one("[data-clashes]").text
    assert "Both will play as Laptop" in page.text
    player.submit("main form button")
    assert friend.open().stat("hole") == 9

    assert friend.get(f"/r/{CODE}?attempt=2").status == 403  # or it would show that stock
    assert friend.press(action="draw", attempt=2, version=2).status == 403
    friend.play_holes(holes=1)
    assert friend.open(f"/r/{CODE}?attempt=2").stat("stock") == 15


def test_between_finished_games_the_one_that_was_finished_first_counts(player, friend):
    friend.play_holes(holes=1, style=lazy)
    first = player.play_holes(style=best).round.total
    later = friend.play_holes(holes=8, style=lazy).round.total
    assert (
        f"count (Total −14), not this one’s (Total {later})"
        in friend.open(transfer_link(player)).text
    )
    friend.submit("main form button")
    assert friend.open().stat("round") == first


def test_reloading_the_transfer_page_keeps_its_link_and_a_new_one_cancels_it(player, friend):
    link = transfer_link(player)
    assert player.get("/transfer").one("#transfer-link")["href"] == link
    another = transfer_link(player)
    assert (friend.get(link).status, accept(friend, another).status) == (410, 200)
    assert "Make a transfer link" in player.get("/transfer").text


def test_turning_one_list_leaves_the_other_and_a_round_with_no_move_is_not_listed(player, app):
    for seed in range(12):
        play_holes(
            app, player.device, RoundCode(Kind(Rules.WRAP), seed), holes=9 if seed % 2 else 1
        )
    player.open("/")
    player.new_round()
    older = player.get("/rounds?open=2").one("[rel=next]")["href"]
    assert older.endswith("#page")
    assert len(listed(player.get(older))) == 2


def test_the_leaderboard_leads_back_to_a_practice_game(player):
    player.play_holes()
    practice = player.submit("[data-action=again]")
    board = player.get(practice.all("#menu a")[0]["href"])
    assert board.one("main .primary")["href"] == f"/r/{CODE}?attempt=2"
    assert "attempt=2" in board.all("[data-total] a")[0]["href"]
    assert player.get(f"/r/{CODE}/review/1?attempt=2").one("main .primary")["href"].endswith("=2")


def test_a_practice_game_never_becomes_the_one_that_counts(player, friend, app):
    friend.open()
    friend.play("d")
    real = player.play_holes().round.total
    accept(friend, transfer_link(player))
    friend.play_holes(attempt=2, style=best)
    third = Player(app)
    third.open()
    third.play("d")
    accept(third, transfer_link(player))
    assert third.open().one("[data-total]")["data-total"] == str(real)
