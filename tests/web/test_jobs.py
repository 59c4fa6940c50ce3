import pytest

from app.background.jobs import JobQueue
from app.background.process import Job
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from app.core.solver.hints import Solver
from app.web import jobs
from tests.support.lines import CODE, START, best, greedy


class CountingSolver(Solver):
    def __init__(self):
        self.solved = []

    def best_score(self, start):
        self.solved.append(start)
        return super().best_score(start)


def test_matching_the_best_is_celebrated_even_on_a_deal_that_cannot_be_cleared(player):
    player.open()
    assert "or leave fewer cards." in player.play(best(START)).one("[data-celebrate]").text


def test_moves_run_the_solver_once_a_hole(player, monkeypatch):
    monkeypatch.setattr(jobs, "solver", solver := CountingSolver())
    player.open()
    player.play(greedy(START))
    for action in ("undo", "redo", "next", "draw"):
        player.press(action=action)
    assert solver.solved == [START]


def test_a_winnable_round_can_be_cleared_and_its_link_needs_no_solver(player, friend, monkeypatch):
    player.open("/")
    page = player.new_round(rules="strict", deals="winnable")
    monkeypatch.setattr(jobs, "queue", JobQueue())
    assert friend.open(page.link).cards == page.cards
    friend.play("d")
    code = RoundCode.parse(page.link.rpartition("/")[2])
    assert not jobs.queue.has(Job("app.core.solver.courses:lay_out", (code,)))
    assert code.kind == Kind(Rules.STRICT, Deals.WINNABLE)
    assert max(player.play_holes(code, style=best).round.scores) <= 0


def test_past_its_queue_the_server_says_that_it_is_busy(player, monkeypatch):
    monkeypatch.setattr("app.background.jobs.MAX_QUEUED", 0)
    reply = player.get(f"/r/{RoundCode(Kind(Rules.WRAP, Deals.WINNABLE), 404)}")
    assert (reply.status, reply.headers["Retry-After"]) == (503, "5")
    assert "busy" in reply.text


@pytest.mark.parametrize(
    "numpy",
    ["import os, signal; os.kill(os.getpid(), signal.SIGILL)", "raise RuntimeError('x86-64-v2')"],
)
def test_where_numpy_cannot_load_the_review_says_so_and_the_rest_works(
    player, run, new_jobs, numpy, tmp_path, monkeypatch, caplog
):
    (tmp_path / "numpy.py").write_text(numpy)
    monkeypatch.syspath_prepend(tmp_path)
    player.play_holes()
    assert "caddie cannot work" in player.submit("[data-action=analyse]").text
    review = player.get(f"/r/{CODE}/review/1?notes=1&step=99")
    assert ("caddie cannot work" in review.text, review.stat("left")) == (True, 8)
    assert caplog.text.count('pip install "numpy<2.4"') == 1
    assert player.get(f"/r/{RoundCode(Kind(Rules.WRAP, Deals.WINNABLE), 5)}").status == 200
    player.open("/drills")
    assert player.play("d").all("[data-verdict]")
    advised = run("advise", input="Talon: 6H\nFoundations: 2H\n: 3S\n" + ":\n" * 6)
    assert (advised.exit_code, "numpy<2.4" in advised.output) == (1, True)
