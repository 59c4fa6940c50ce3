"""A child process that runs one job at a time. Jobs and results are pickled through two pipes.

It is not a multiprocessing pool: that needs /dev/shm, and waiting for one to end blocks gevent.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Hashable
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

NICENESS = 10


class Job(NamedTuple):
    """A pure function and its arguments. Equal jobs have equal results."""

    function: str  # as "module:name", so that only the child has to import it
    arguments: tuple[Hashable, ...] = ()


class CannotLoad(Exception):
    """The job needs a library that does not load on this machine."""


class Died(Exception):
    """The process ended in the middle of a job."""


class Process:
    def __init__(self) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import main; main()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )

    def run(self, job: Job) -> Any:
        assert self._child.stdin
        assert self._child.stdout
        try:
            self._child.stdin.write(pickle.dumps(job))
            self._child.stdin.flush()
            result, error = pickle.load(self._child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            if self._child.wait() == -signal.SIGILL:
                raise CannotLoad("the processor lacks an instruction") from None
            raise Died from None
        if error:
            raise error
        return result

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> None:
        with suppress(BrokenPipeError), self._child:  # which closes the pipes, and waits
            self.kill()


def main() -> None:
    """It ends when its parent does, since that closes the pipes."""
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops this
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError):
        while True:
            results.write(pickle.dumps(_result_and_error(pickle.load(sys.stdin.buffer))))
            results.flush()


def _result_and_error(job: Job) -> tuple[object, Exception | None]:
    try:
        module, _, name = job.function.partition(":")
        function = getattr(import_module(module), name)
    except Exception as error:
        return None, CannotLoad(" ".join(str(error).split()))
    try:
        return function(*job.arguments), None
    except Exception as error:
        return None, error
