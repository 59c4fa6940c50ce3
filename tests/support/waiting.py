"""Waiting on progress. A slow machine only takes longer; the limit is for a test that is stuck."""

import threading
import time

STUCK_SECONDS = 60


def wait_until(is_done, progress=lambda: None):
    """Wait for as long as `progress` keeps changing, and return what `is_done` then gives."""
    seen, since, pause = progress(), time.monotonic(), 0.01
    while not (result := is_done()):
        if (now := progress()) != seen:
            seen, since = now, time.monotonic()
        assert time.monotonic() - since < STUCK_SECONDS, f"stuck at {seen!r}"
        time.sleep(pause := min(1.5 * pause, 0.3))  # asking takes the processor from the work
    return result


def finish_analyses():
    """Those that finishing a round has set going in this process."""
    for thread in threading.enumerate():
        if thread.name == "analysis":
            thread.join()
