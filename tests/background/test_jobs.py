import os
import signal
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from app.background import jobs as background
from app.background.jobs import Busy, JobQueue
from app.background.process import Job
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from scripts.local_server import LocalServer
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until

pytestmark = pytest.mark.slow


@pytest.fixture
def jobs():
    jobs = JobQueue()
    yield jobs
    jobs.stop()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def winnable(seed):
    return f"/r/{RoundCode(Kind(Rules.WRAP, Deals.WINNABLE), seed)}"


def run(jobs, function, *arguments):
    return jobs.submit(Job(function, arguments)).result()


@pytest.fixture
def gate(jobs, tmp_path):
    """Holds the process up with a job, until the test calls it."""
    os.mkfifo(fifo := tmp_path / "gate")
    jobs.submit(Job("os:open", (str(fifo), os.O_RDONLY)), "the gate", is_urgent=True)
    return lambda: fifo.write_text("")


def test_jobs_run_in_another_process_at_a_lower_priority(jobs):
    assert run(jobs, "os:getpid") != os.getpid()
    assert run(jobs, "os:nice", 0) > os.nice(0)


def test_equal_jobs_are_done_once(jobs):
    with ThreadPoolExecutor(8) as pool:
        at_once = set(pool.map(lambda _: run(jobs, "os:urandom", 16), range(8)))
    assert at_once == {run(jobs, "os:urandom", 16)}


def test_urgent_jobs_go_first_and_visitors_take_turns(jobs, gate):
    order, futures = [], []
    for number, visitor in enumerate(["Ada", "Ada", "Ada", "Bo", "Bo", "Cy"]):
        futures.append(jobs.submit(Job("builtins:abs", (number,)), visitor, visitor == "Cy"))
        futures[-1].add_done_callback(lambda _, visitor=visitor: order.append(visitor))
    gate()
    wait_until(lambda: len(order) == len(futures))
    assert order == ["Cy", "Ada", "Bo", "Ada", "Bo", "Ada"]


def test_one_visitor_cannot_fill_the_queue(jobs, gate):
    many = range(background.MAX_QUEUED_EACH)
    futures = [jobs.submit(Job("builtins:abs", (n,)), "Ada") for n in many]
    with pytest.raises(Busy):
        jobs.submit(Job("builtins:abs", (-1,)), "Ada")
    assert jobs.submit(Job("builtins:abs", (3,)), "Ada") in futures
    theirs = jobs.submit(Job("builtins:abs", (-1,)), "Bo")
    gate()
    assert theirs.result() == 1


def test_whoever_is_waiting_at_shutdown_is_told_that_the_server_is_busy(jobs, gate):
    waiting = jobs.submit(Job("os:getpid"))
    jobs.stop()
    assert isinstance(waiting.exception(), Busy)
    with pytest.raises(Busy):
        run(jobs, "os:getppid")


def test_a_job_outlives_its_process_and_one_that_kills_it_is_given_up(jobs):
    process = psutil.Process(run(jobs, "os:getpid"))
    process.suspend()
    job = jobs.submit(Job("builtins:abs", (-7,)))
    process.kill()
    assert job.result() == 7
    with pytest.raises(Busy):
        run(jobs, "os:_exit", 1)
    with pytest.raises(ValueError, match="invalid literal"):
        run(jobs, "builtins:int", "x")


def test_an_idle_process_ends_and_the_next_job_starts_another(jobs, monkeypatch):
    monkeypatch.setattr(background, "IDLE_SECONDS", 0.1)
    process = psutil.Process(run(jobs, "os:getpid"))
    wait_until(lambda: has_ended(process))
    assert run(jobs, "os:getpgid", 0)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_server_recovers_its_background_process_and_leaves_no_orphan(data_dir, how):
    with LocalServer(data_dir, GOLF_WORKERS="1") as server:
        player, master = RemotePlayer(server.url), psutil.Process(server.process.pid)
        assert player.open(winnable(1)).status == 200
        (child,) = [p for p in master.children(recursive=True) if p.nice() > master.nice()]
        child.kill()
        assert player.open(winnable(2)).status == 200
        for server_process in (master, *master.children()):
            assert not any("numpy" in each.path for each in server_process.memory_maps())
        family = master.children(recursive=True)
        for process in (master, *master.children()):
            process.send_signal(how)
        wait_until(lambda: all(map(has_ended, family)))


def test_what_the_process_prints_does_not_get_in_the_way(jobs, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("import sys; print('Hello'); sys.stdin.read()")
    monkeypatch.syspath_prepend(tmp_path)
    assert run(jobs, "os:write", 1, b"more\n") == 5


def test_a_process_that_hangs_is_given_up_and_logged(jobs, monkeypatch, caplog):
    monkeypatch.setattr("app.background.process.TIMEOUT_SECONDS", 0.1)
    with pytest.raises(Busy):
        run(jobs, "time:sleep", 60)
    assert "failed at time:sleep: it gave no answer" in caplog.text
