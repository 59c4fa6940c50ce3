"""Summing up timings."""

from collections.abc import Sequence
from statistics import fmean, median


def summary(seconds: Sequence[float]) -> str:
    ms = sorted(1000 * value for value in seconds)
    tail = f"p99 {ms[int(0.99 * len(ms))]:.1f}, max {ms[-1]:.1f}"
    return f"n {len(ms)}, mean {fmean(ms):.2f}, median {median(ms):.2f}, {tail} ms"
