"""A child process that runs one job at a time. Jobs and results are pickled through a socket.

It is not a multiprocessing pool: that needs /dev/shm, and waiting for one to end blocks gevent.
"""

import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Hashable
from contextlib import suppress
from pkgutil import resolve_name
from typing import Any, NamedTuple

NICENESS = 10
TIMEOUT_SECONDS = 60  # for one job; the longest take a few seconds
STDERR = 2


class Job(NamedTuple):
    """A pure function and its arguments. Equal jobs have equal results."""

    function: str  # as "module:name", so that only the child has to import it
    arguments: tuple[Hashable, ...] = ()


class CannotLoad(Exception):
    """The job needs a library that does not load on this machine."""


class Died(Exception):
    """The process ended, or hung, in the middle of a job."""


class Process:
    def __init__(self) -> None:
        # The child gets a socket, since anything that it imports may use standard input and output.
        self._socket, theirs = socket.socketpair()
        with theirs:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as m; m.main({theirs.fileno()})"],
                stdin=subprocess.DEVNULL,
                stdout=STDERR,
                pass_fds=[theirs.fileno()],
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )
        self._socket.settimeout(TIMEOUT_SECONDS)

    def run(self, job: Job) -> Any:
        try:
            self._socket.sendall(pickle.dumps(job))
            with self._socket.makefile("rb") as results:
                result, error = pickle.load(results)
        except TimeoutError:
            raise Died(f"it gave no answer in {TIMEOUT_SECONDS} seconds") from None
        except (EOFError, OSError, pickle.UnpicklingError):
            if self._child.wait() == -signal.SIGILL:
                raise CannotLoad("the processor lacks an instruction") from None
            raise Died(f"it ended with status {self._child.returncode}") from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        self.kill()
        self._child.wait()
        self._socket.close()


def main(descriptor: int) -> None:
    """The child ends when its parent does, since that closes the socket."""
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops this
    parent = socket.socket(fileno=descriptor)
    parent.setblocking(True)  # gevent made it non-blocking
    with suppress(EOFError, ConnectionError), parent.makefile("rb") as jobs:
        while True:
            parent.sendall(pickle.dumps(_result_and_error(pickle.load(jobs))))


def _result_and_error(job: Job) -> tuple[object, Exception | None]:
    try:
        function = resolve_name(job.function)
    except Exception as error:
        return None, CannotLoad(" ".join(str(error).split()))
    try:
        return function(*job.arguments), None
    except Exception as error:
        return None, error
