"""The queue for the background process. Urgent jobs go first, and visitors take turns."""

import logging
from concurrent.futures import Future
from itertools import count
from threading import Condition, Thread
from typing import Any, NamedTuple

from cachetools import LRUCache

from app.background.process import CannotLoad, Died, Job, Process

MAX_QUEUED = 64  # of each urgency: room for a whole class to start winnable rounds
MAX_QUEUED_EACH = 12  # for one visitor
IDLE_SECONDS = 30
REMEDY = (
    "The caddie cannot load NumPy (%s). Everything else works. Give this machine a processor with "
    'x86-64-v2 (in a virtual machine, CPU type "host"), or run: pip install "numpy<2.4"'
)

log = logging.getLogger(__name__)


class Busy(Exception):
    """The job cannot be taken just now."""


class _Queued(NamedTuple):
    future: Future[Any]
    visitor: str
    is_urgent: bool


class JobQueue:
    def __init__(self) -> None:
        self._changed = Condition()
        self._queued: dict[Job, _Queued] = {}  # oldest first, the running one included
        self._done = LRUCache[Job, Future[Any]](512)
        self._unloadable: set[str] = set()  # functions
        self._last_turn = LRUCache[str, int](2 * MAX_QUEUED)  # by visitor
        self._turns = count(1)
        self._thread: Thread | None = None
        self._process: Process | None = None
        self._is_stopped = False

    def has(self, job: Job) -> bool:
        """Whether the job is done or under way, so that asking for it costs nothing more."""
        return job in self._queued or job in self._done

    def can_load(self, function: str) -> bool:
        """It is taken to load until it has been seen not to."""
        return function not in self._unloadable

    def submit(self, job: Job, visitor: str = "", is_urgent: bool = False) -> Future[Any]:
        with self._changed:
            if job in self._queued:
                return self._queued[job].future
            if job in self._done:
                return self._done[job]
            if not self.can_load(job.function):
                raise CannotLoad
            alike = [each.visitor for each in self._queued.values() if each.is_urgent == is_urgent]
            is_full = len(alike) >= MAX_QUEUED or alike.count(visitor) >= MAX_QUEUED_EACH
            if is_full or self._is_stopped:
                raise Busy
            self._queued[job] = _Queued(Future(), visitor, is_urgent)
            self._changed.notify()
            if self._thread is None:
                self._thread = Thread(target=self._work, daemon=True)
                self._thread.start()
            return self._queued[job].future

    def stop(self) -> None:
        """Stop for good. Whoever is waiting for a job is told that the server is busy."""
        with self._changed:
            self._is_stopped, thread = True, self._thread
            self._changed.notify()
            if self._process:
                self._process.kill()
        if thread:
            thread.join()

    def _work(self) -> None:
        while job := self._next():
            future = self._queued[job].future
            try:
                result = self._run(job)
            except Exception as error:
                self._forget(job)
                future.set_exception(error)
            else:
                self._forget(job, keeping=future)
                future.set_result(result)

    def _next(self) -> Job | None:
        def order(job: Job) -> tuple[bool, int]:
            queued = self._queued[job]
            return not queued.is_urgent, self._last_turn.get(queued.visitor, 0)

        with self._changed:
            self._changed.wait_for(lambda: self._queued or self._is_stopped, IDLE_SECONDS)
            if not self._queued:
                self._thread = None
                self._end_process()
                return None
            job = min(self._queued, key=order)
            self._last_turn[self._queued[job].visitor] = next(self._turns)
            return job

    def _run(self, job: Job) -> object:
        for _ in range(2):  # the process may be killed in mid-job, and then a new one is started
            try:
                return self._started().run(job)
            except (Died, OSError) as error:
                if not self._is_stopped:
                    log.error("The background process failed at %s: %s", job.function, error)
                self._end_process()
            except CannotLoad as error:
                self._end_process()
                self._unloadable.add(job.function)
                log.error(REMEDY, error)
                raise
        raise Busy

    def _started(self) -> Process:
        with self._changed:  # so that `stop` cannot miss a process that is starting
            if self._is_stopped:
                raise Busy
            self._process = self._process or Process()
            return self._process

    def _forget(self, job: Job, keeping: Future[Any] | None = None) -> None:
        with self._changed:
            del self._queued[job]
            if keeping:
                self._done[job] = keeping

    def _end_process(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()
