"""Summing up timings and memory."""

from collections.abc import Sequence
from statistics import fmean, median

import psutil

from scripts.local_server import LocalServer


def summary(seconds: Sequence[float]) -> str:
    ms = sorted(1000 * value for value in seconds)
    tail = f"p99 {ms[int(0.99 * len(ms))]:.1f}, max {ms[-1]:.1f}"
    return f"n {len(ms)}, mean {fmean(ms):.2f}, median {median(ms):.2f}, {tail} ms"


def memory(server: LocalServer) -> str:
    master = psutil.Process(server.process.pid)
    each = [process.memory_full_info() for process in (master, *master.children(recursive=True))]
    pss, rss = sum(m.pss for m in each) / 1e6, sum(m.rss for m in each) / 1e6
    return f"{pss:.0f} MB (PSS); {rss:.0f} MB counting shared pages in each process"


def processor_seconds(server: LocalServer) -> float:
    times = [worker.cpu_times() for worker in psutil.Process(server.process.pid).children(True)]
    return sum(taken.user + taken.system for taken in times)
