import pytest

from app import thinking
from app.engine.code import RoundCode
from app.engine.rules import Rules
from app.play.solving import Solver
from app.solver.advice import review
from app.solver.courses import lay_out
from app.store import games
from app.store.rows import read_game
from app.thinking import Thinker
from app.web.plumbing import solving
from tests.support.lines import CODE, START, best, greedy
from tests.support.player import HTMX
from tests.support.stored import rows

REVIEW = f"/r/{CODE}/review/1"


class CountingSolver(Solver):
    def __init__(self):
        self.solved = []

    def best_score(self, start):
        self.solved.append(start)
        return super().best_score(start)


def test_following_hints_reaches_what_they_promise(player, app):
    player.play_holes(holes=1)
    page = player.page
    while not page.all("[data-action=next]"):
        hinted = player.press(action="hint")
        assert "can still be cleared with 4 to spare. (Hints know the stock.)" in hinted.text
        button = hinted.one("[data-hinted]")
        page = player.press(**{button["name"]: button["value"]})
        assert not page.all("[data-hinted]")
    assert page.one("[data-hole='2']")["data-score"] == "-4"
    assert "This hole is over" in player.press(action="hint").text


def test_a_hint_survives_a_reload_and_asking_twice_counts_once(player, app):
    player.open()
    player.press(action="hint")
    player.press(action="hint")
    assert player.open().one("[data-hinted]")["data-card"] == "QD"
    assert rows(app)[0].hints == 1


def test_matching_the_best_is_celebrated_even_on_a_deal_that_cannot_be_cleared(player):
    player.open()
    assert (
        "Perfect play: this deal cannot be cleared"
        in player.play(best(START)).one("[data-celebrate]").text
    )


def test_the_summary_shows_strokes_over_the_best(player):
    total = player.play_holes().round.total
    assert f"{total + 14} strokes over the best possible" in player.page.text


def test_moves_run_the_solver_once_a_hole(player, app):
    solver = app.extensions["solver"] = CountingSolver()
    player.open()
    player.play(greedy(START))
    for action in ("undo", "redo", "next", "draw"):
        player.press(action=action)
    assert solver.solved == [START]


def test_a_winnable_round_can_be_cleared_and_its_link_needs_no_solver(player, friend, monkeypatch):
    player.open("/")
    page = player.new_round(rules="strict", winnable="on")
    monkeypatch.setattr(solving, "thinker", Thinker())
    assert friend.open(page.link).cards == page.cards
    friend.play("d")
    code = RoundCode.parse(page.link.rpartition("/")[2])
    assert not solving.thinker.knows(lay_out, code)
    assert (code.rules, code.winnable) == (Rules.STRICT, True)
    assert max(player.play_holes(code, style=best).round.scores) <= 0


@pytest.mark.parametrize("address", [REVIEW, f"/r/{CODE}/retry/1", f"/r/{CODE}/review"])
def test_a_review_stays_shut_until_next_hole_closes_the_hole(player, address):
    player.open()
    player.play(greedy(START))
    assert player.get(address).status == 403
    player.press(action="next")
    assert player.get(address).status == 200
    assert player.get(f"/r/{CODE}/review/2").status == 403


def test_a_review_steps_through_both_lines(player):
    player.play_holes(holes=1)
    assert player.get(f"{REVIEW}?step=1&go=forward").top == str(START.after(greedy(START)[:2]).top)
    assert player.get(f"{REVIEW}?step=0&go=back").top == str(START.top)
    assert player.get(f"{REVIEW}?step=99").stat("left") == 8
    assert player.get(f"{REVIEW}?step=99&line=best").stat("left") == 2
    assert "step=1" in player.get(f"{REVIEW}?go=play").headers["Refresh"]
    assert "Refresh" not in player.get(f"{REVIEW}?go=play&step={len(greedy(START)) - 1}").headers


def test_a_review_marks_each_slip_with_its_cost_and_the_better_move(player):
    player.play_holes(holes=1)
    slips = review(START, greedy(START)).slips
    page = player.get(f"{REVIEW}?go=slip")
    assert len(page.all(".chart .slip")) == len(page.all(".sheet .rows li")) == len(slips) == 3
    assert "In hindsight, move 17 (play the 4 of diamonds) cost 2. Better: draw." in page.text
    assert page.one("[data-hinted]")["id"] == "stock"


@pytest.mark.parametrize("htmx", [True, False])
def test_trying_again_changes_no_score(player, app, htmx):
    player.play_holes(holes=1)
    before = rows(app)
    player.open(player.get(f"{REVIEW}?go=slip").one("#retry")["href"])
    assert player.press(htmx, action="hint").all("[data-hinted]")
    end = player.play(best(START.after(greedy(START)[:16])), htmx)
    assert "Perfect play" in end.text
    assert "In hindsight, move 17" in player.get(end.one("#next")["href"]).text
    assert player.press(htmx, action="next").status == 400
    assert player.get(f"/r/{CODE}/retry/1?moves=111").status == 400
    assert rows(app) == before


def test_others_can_be_watched_on_the_holes_you_have_closed(player, friend, app):
    friend.play_holes(style=best)
    friend.rename("Ada")
    theirs = rows(app)[0].id
    assert player.get(f"{REVIEW}?of={theirs}").status == 403
    player.play_holes(holes=1)
    link = next(a for a in player.get(REVIEW).all(".rows a") if "Ada" in a.text)["href"]
    assert player.get(f"{link}&step=99").stat("left") == 2
    assert player.get(f"/r/{CODE}/review/2?of={theirs}").status == 403
    assert friend.get(f"{REVIEW}?of={rows(app)[1].id}").status == 404  # unfinished, so private


def test_a_review_step_reads_two_games_however_many_attempts_there_are(player, monkeypatch):
    player.play_holes()
    for attempt in range(2, 6):
        player.submit("[data-action=again]")
        player.play_holes(attempt=attempt)
    read = []
    monkeypatch.setattr(games, "read_game", lambda row: read.append(row) or read_game(row))
    assert player.get(REVIEW, headers=HTMX).status == 200
    assert len(read) == 2


def test_past_its_queue_the_server_says_that_it_is_busy(player, monkeypatch):
    monkeypatch.setattr(thinking, "QUEUE", 0)
    reply = player.get(f"/r/{RoundCode(Rules.WRAP, 404, winnable=True)}")
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert "busy" in reply.text
