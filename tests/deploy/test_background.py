import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from app import background
from app.background import Busy, JobQueue
from app.engine.code import RoundCode
from app.engine.rules import Rules
from scripts.local_server import LocalServer
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until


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
    return f"/r/{RoundCode(Rules.WRAP, seed, winnable=True)}"


def test_jobs_run_in_another_process_at_a_lower_priority(jobs):
    assert jobs.run(os.getpid) != os.getpid()
    assert jobs.run(os.nice, 0) > os.nice(0)


def test_equal_jobs_are_done_once(jobs):
    with ThreadPoolExecutor(8) as pool:
        at_once = set(pool.map(lambda _: jobs.run(os.urandom, 16), range(8)))
    assert at_once == {jobs.run(os.urandom, 16)}


def test_past_the_queue_it_is_busy_and_takes_jobs_again_later(jobs, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    futures = [
        jobs.submit(gate.read_text),
        *(jobs.submit(abs, n) for n in range(background.MAX_QUEUED - 1)),
    ]
    with pytest.raises(Busy):
        jobs.run(abs, -1)
    assert jobs.submit(abs, 3) in futures
    gate.write_text("go on")
    assert futures[-1].result() == background.MAX_QUEUED - 2
    assert jobs.run(abs, -1) == 1


def test_a_job_outlives_its_process_and_one_that_kills_it_is_given_up(jobs):
    process = psutil.Process(jobs.run(os.getpid))
    process.suspend()
    with ThreadPoolExecutor() as pool:
        job = pool.submit(jobs.run, abs, -7)
        wait_until(lambda: jobs.has(abs, -7))
        process.kill()
        assert job.result() == 7
    with pytest.raises(Busy):
        jobs.run(os._exit, 1)
    assert jobs.run(abs, -8) == 8


def test_an_idle_process_ends_and_the_next_job_starts_another(jobs, monkeypatch):
    monkeypatch.setattr(background, "IDLE_SECONDS", 0.1)
    process = psutil.Process(jobs.run(os.getpid))
    wait_until(lambda: has_ended(process))
    assert jobs.run(time.sleep, 0) is None


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_server_recovers_its_background_process_and_leaves_no_orphan(data_dir, how):
    with LocalServer(data_dir, GOLF_WORKERS="1") as server:
        player, master = RemotePlayer(server.url), psutil.Process(server.process.pid)
        assert player.open(winnable(1)).status == 200
        (child,) = [p for p in master.children(recursive=True) if p.nice() > master.nice()]
        child.kill()
        assert player.open(winnable(2)).status == 200
        family = master.children(recursive=True)
        for process in (master, *master.children()):
            process.send_signal(how)
        wait_until(lambda: all(map(has_ended, family)))
