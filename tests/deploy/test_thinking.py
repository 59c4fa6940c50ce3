import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from app import thinking
from app.engine.code import RoundCode
from app.engine.rules import Rules
from app.thinking import Busy, Thinker
from scripts.local_server import LocalServer
from tests.support.player import RemotePlayer
from tests.support.waiting import wait_until


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.stop()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def winnable(seed):
    return f"/r/{RoundCode(Rules.WRAP, seed, winnable=True)}"


def test_jobs_run_in_another_process_at_a_lower_priority(thinker):
    assert thinker.think(os.getpid) != os.getpid()
    assert thinker.think(os.nice, 0) > os.nice(0)


def test_equal_jobs_are_done_once(thinker):
    with ThreadPoolExecutor(8) as pool:
        at_once = set(pool.map(lambda _: thinker.think(os.urandom, 16), range(8)))
    assert at_once == {thinker.think(os.urandom, 16)}


def test_past_the_queue_it_is_busy_and_takes_jobs_again_later(thinker, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    jobs = [
        thinker.begin(gate.read_text),
        *(thinker.begin(abs, n) for n in range(thinking.QUEUE - 1)),
    ]
    with pytest.raises(Busy):
        thinker.think(abs, -1)
    assert thinker.begin(abs, 3) in jobs
    gate.write_text("go on")
    assert jobs[-1].result() == thinking.QUEUE - 2
    assert thinker.think(abs, -1) == 1


def test_a_job_outlives_its_process_and_one_that_kills_it_is_given_up(thinker):
    process = psutil.Process(thinker.think(os.getpid))
    process.suspend()
    with ThreadPoolExecutor() as pool:
        job = pool.submit(thinker.think, abs, -7)
        wait_until(lambda: thinker.knows(abs, -7))
        process.kill()
        assert job.result() == 7
    with pytest.raises(Busy):
        thinker.think(os._exit, 1)
    assert thinker.think(abs, -8) == 8


def test_an_idle_process_ends_and_the_next_job_starts_another(thinker, monkeypatch):
    monkeypatch.setattr(thinking, "IDLE_SECONDS", 0.1)
    process = psutil.Process(thinker.think(os.getpid))
    wait_until(lambda: has_ended(process))
    assert thinker.think(time.sleep, 0) is None


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_server_recovers_its_thinking_process_and_leaves_no_orphan(data_dir, how):
    with LocalServer(data_dir, GOLF_WORKERS="1") as server:
        player, master = RemotePlayer(server.url), psutil.Process(server.process.pid)
        assert player.open(winnable(1)).status == 200
        (thinking,) = [p for p in master.children(recursive=True) if p.nice() > master.nice()]
        thinking.kill()
        assert player.open(winnable(2)).status == 200
        family = master.children(recursive=True)
        for process in (master, *master.children()):
            process.send_signal(how)
        wait_until(lambda: all(map(has_ended, family)))
