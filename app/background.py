"""The background process, where long jobs run so that nobody's move waits for them.

Each worker has its own. It starts with the first job and ends when it has been idle for a while.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import RLock, Thread, Timer
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache

MAX_QUEUED = 64  # jobs, the running one included: room for a whole class to start winnable rounds
IDLE_SECONDS = 30
NICENESS = 10

T = TypeVar("T")


class Busy(Exception):
    """The job cannot be taken just now."""


class Job(NamedTuple):
    """A pure function and its arguments. Equal jobs have equal results."""

    work: Callable[..., Any]
    arguments: tuple[Hashable, ...]


class JobQueue:
    def __init__(self) -> None:
        self._lock = RLock()
        self._pool: ProcessPoolExecutor | None = None
        self._idle: Timer | None = None
        self._waiting: dict[Job, Future[Any]] = {}
        self._done = LRUCache[Job, Future[Any]](1024)

    def has(self, work: Callable[..., Any], *arguments: Hashable) -> bool:
        """Whether this job is done or under way, so that asking for it costs nothing more."""
        job = Job(work, arguments)
        return job in self._waiting or job in self._done

    def run(self, work: Callable[..., T], *arguments: Hashable) -> T:
        """The job's result, once there is one."""
        for _ in range(2):  # the process may be killed in mid-job, and then a new one is started
            try:
                return self.submit(work, *arguments).result()
            except BrokenExecutor:
                continue
        raise Busy

    def submit(self, work: Callable[..., T], *arguments: Hashable) -> Future[T]:
        job = Job(work, arguments)
        with self._lock:
            known = self._done.get(job) or self._waiting.get(job)
            if known and not (known.done() and known.exception()):
                return known
            if len(self._waiting) >= MAX_QUEUED:
                raise Busy
            future = self._waiting[job] = self._submit(job)
            future.add_done_callback(lambda _: self._finished(job, future))
            return future

    def stop(self) -> None:
        with self._lock:
            pool, self._pool = self._pool, None
        if pool:
            pool.shutdown(cancel_futures=True)

    def _submit(self, job: Job) -> Future[Any]:
        if self._idle:
            self._idle.cancel()
        try:
            if self._pool:
                return self._pool.submit(job.work, *job.arguments)
        except BrokenExecutor:
            pass
        # Spawned rather than forked, or it would hold on to the worker's sockets.
        self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _init_process)
        return self._pool.submit(job.work, *job.arguments)

    def _finished(self, job: Job, future: Future[Any]) -> None:
        with self._lock:
            if self._waiting.get(job) is future:
                del self._waiting[job]
            if not (future.cancelled() or future.exception()):
                self._done[job] = future
            if self._pool and not self._waiting:
                self._idle = Timer(IDLE_SECONDS, self.stop)
                self._idle.daemon = True
                self._idle.start()


def _init_process() -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops this
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    # A worker that is killed cannot stop its pool, whose process would wait for a job for ever.
    if worker := multiprocessing.parent_process():
        worker.join()
        os._exit(0)
