"""The solver's speed and memory beside the plain search, and how many deals can be cleared."""

import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

import click

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.position import Position
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.sweep import solve
from bench import plain_search
from bench.figures import summary


def sweep(position: Position) -> int:
    return solve(position).score


def measure(method: Callable[[Position], int], rules: Rules, deals: int) -> tuple[list[int], str]:
    scores, seconds, before = [], [], _peak_mb()
    for seed in range(deals):
        position = tee.__wrapped__(
            RoundCode(Kind(rules), seed), 1
        )  # uncached, or deals would count as memory
        began = time.perf_counter()
        scores.append(method(position))
        seconds.append(time.perf_counter() - began)
    return scores, f"{summary(seconds)}; peak memory grew by {_peak_mb() - before:.0f} MB"


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # Linux counts in KB


def in_a_new_process(method: Callable[[Position], int], rules: Rules, deals: int) -> list[int]:
    with ProcessPoolExecutor(1) as pool:
        scores, figures = pool.submit(measure, method, rules, deals).result()
    print(f"{rules:9}{method.__name__:11}{figures}")
    return scores


@click.command(help=__doc__)
@click.option("--deals", default=10_000, show_default=True, help="For the solver, per rule set.")
@click.option("--plain-deals", default=10, show_default=True, help="For the plain search.")
def main(deals: int, plain_deals: int) -> None:
    for rules in Rules:
        scores = in_a_new_process(sweep, rules, deals)
        plain = in_a_new_process(plain_search.best_score, rules, plain_deals)
        agree = all(a == b for a, b in zip(scores, plain, strict=False))
        cleared = fmean(score <= 0 for score in scores)
        print(f"{rules:9}{cleared:.1%} clear, mean best {fmean(scores):+.2f}, both agree: {agree}")


if __name__ == "__main__":
    main()
