"""One hole after another, and the tally of the sitting."""

from datetime import timedelta

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out
from app.web import jobs
from tests.support.clubs import current, found
from tests.support.lines import CODE, best, lazy
from tests.support.stored import play_holes, rows, statements, tamper_with_latest
from tests.support.waiting import finish_analyses

# Kings and Aces connect in these, so that they take next to no search.
EASY = Kind(Rules.WRAP, Deals.GENTLE, 1)
DEALS = [RoundCode(EASY, seed) for seed in range(8)]


def tally(page):
    card = page.one("[data-tally]")
    return int(card["data-cleared"]), int(card["data-played"]), card.select_one(".won").text


def play_out(player, code, style):
    player.open(f"/r/{code}")
    return player.play(style(lay_out(code).tee(1)))


def sit(player, *styles):
    for code, style in zip(DEALS[1:], styles, strict=False):
        play_holes(player.app, player.device, code, style=style)


@pytest.mark.parametrize("htmx", [True, False])
def test_one_press_ends_a_deal_and_shows_the_next(player, app, htmx):
    assert tally(player.open(f"/r/{DEALS[0]}")) == (0, 0, "Clear the columns to win")
    assert tally(play_out(player, DEALS[0], best)) == (1, 1, "Won 1 of 1")
    page = player.press(htmx, action="next-deal")
    assert (page.code, page.stat("left"), tally(page)[:2]) == (DEALS[0].rematch, 35, (1, 1))
    assert [row.finished_at is not None for row in rows(app)] == [True, False]
    assert player.open("/").code == page.code
    assert player.get(page.one("[data-tally] a")["href"]).one("h1").text == "Cleared!"


@pytest.mark.parametrize("htmx", [True, False])
def test_pressing_it_twice_leads_to_the_same_deal_and_counts_once(player, app, htmx):
    over = play_out(player, DEALS[0], best)
    first = player.press(htmx, action="next-deal")
    player.play("d")
    player.page = over
    again = player.press(htmx, action="next-deal")
    assert (again.code, again.stat("stock"), tally(again)[:2]) == (first.code, 15, (1, 1))
    assert len(rows(app)) == 2


def test_it_is_refused_in_the_middle_of_a_deal_and_in_a_longer_round(player):
    player.open(f"/r/{DEALS[0]}")
    assert "not over yet" in player.press(action="next-deal").text
    player.open()
    player.play(lazy(tee(CODE, 1)))
    assert player.press(action="next-deal").status == 400


def test_the_next_deal_does_not_wait_for_the_background_process(player, monkeypatch):
    monkeypatch.setattr("app.coaching.queue.wake", lambda: None)
    monkeypatch.setattr(jobs, "queue", None)
    play_out(player, DEALS[0], lazy)
    assert player.press(action="next-deal").stat("left") == 35


@pytest.mark.parametrize(
    ("styles", "words"),
    [
        ((best, lazy, best, best), (3, 4, "Won 3 of 4 · 2 in a row")),
        ((best, best, lazy), (2, 3, "Won 2 of 3")),
        ((lazy, best), (1, 2, "Won 1 of 2")),
    ],
)
def test_the_tally_follows_from_the_stored_games(player, styles, words):
    sit(player, *styles)
    assert tally(player.twin().open(f"/r/{DEALS[0]}")) == words


def test_a_rewind_takes_a_loss_off_and_the_clear_is_a_win(player):
    sit(player, best)
    assert tally(play_out(player, DEALS[0], lazy))[:2] == (1, 2)
    assert tally(player.click("rewind"))[:2] == (1, 1)
    player.press(action="restart")
    assert tally(player.play(best(lay_out(DEALS[0]).tee(1))))[2] == "Won 2 of 2 · 2 in a row"


def test_a_deal_that_is_over_counts_though_it_was_left_open(player):
    play_out(player, DEALS[1], lazy)
    play_out(player, DEALS[2], best)
    assert not player.get("/today").all("[data-continue]")
    player.open(f"/r/{DEALS[3]}")
    player.play("d")
    assert tally(player.open(f"/r/{DEALS[0]}"))[:2] == (1, 2)
    assert player.get("/today").all("[data-continue]")


def test_in_company_today_leads_back_to_a_deal_whose_score_is_not_handed_in(player, app):
    play_holes(app, "friend", DEALS[0])
    play_out(player, DEALS[0], best)
    assert player.get("/today").one("[data-continue]")["href"] == f"/r/{DEALS[0]}"


def test_a_clubs_one_hole_is_no_quick_deal(player):
    code = current(player, found(player, holes="1", deals="gentle"))
    over = play_out(player, code, lazy)
    assert not over.all("[data-tally], [data-action=next-deal]")
    assert "counts as a win" not in player.press(action="rewind").text


def test_practice_and_longer_rounds_and_other_players_are_no_part_of_it(player, app):
    sit(player, lazy)
    player.play_holes(DEALS[1], style=best, attempt=2)
    assert tally(player.page)[:2] == (0, 1)
    player.play_holes(RoundCode(Kind(holes=3), 8))
    play_holes(app, "friend", DEALS[2], style=best)
    assert tally(player.open(f"/r/{DEALS[0]}"))[:2] == (0, 1)


def test_a_break_of_four_hours_ends_a_sitting_and_a_summary_keeps_its_own(player, clock):
    for code in DEALS[1:4]:
        player.play_holes(code, style=best)
        finish_analyses()
        clock.shift(timedelta(hours=3, minutes=59))
    assert tally(player.open(f"/r/{DEALS[0]}"))[:2] == (3, 3)
    clock.shift(timedelta(minutes=2))
    assert tally(player.open(f"/r/{DEALS[0]}"))[:2] == (0, 0)
    assert tally(player.open(f"/r/{DEALS[2]}"))[:2] == (2, 2)


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "damage", [{"code": "?"}, {"finished_at": None, "scores": "", "moves": "x"}]
)
def test_a_damaged_game_is_passed_over(player, app, damage):
    sit(player, best, best)
    tamper_with_latest(app, **damage)
    assert tally(player.open(f"/r/{DEALS[0]}"))[:2] == (1, 1)


def test_a_move_in_the_middle_keeps_the_pages_tally_and_reads_no_other_game(player, app):
    player.open(f"/r/{DEALS[0]}")
    player.play("d")
    with statements(app) as seen:
        assert player.play("d").one("#card").has_attr("hx-preserve")
    assert len(seen) == 2


def test_its_summary_has_no_par_no_skill_and_no_stamp(player):
    play_out(player, DEALS[0], best)
    player.click("next")
    finish_analyses()
    page = player.open(f"/r/{DEALS[0]}")
    assert (page.one("h1").text, page.one("#rematch .button").text) == ("Cleared!", "Next deal")
    assert page.all("[data-review]")
    assert not page.all(".stamp, [data-skill], [data-against-par]")
    assert (
        "Skill"
        not in page.one("#result-text").text + player.get("/rounds").one("main .rows a").text
    )


def test_today_offers_one_and_a_get_stores_nothing(player, app):
    link = player.get("/today").one("a[href$=quick]")["href"]
    page = player.open(link)
    assert (page.code.kind, rows(app)) == (Kind(deals=Deals.GENTLE, holes=1), [])
    assert player.open(link).code == page.code
    player.play("d")
    assert player.open(link).code != page.code
    assert player.page.one("[name=holes][checked]")["value"] == "9"
