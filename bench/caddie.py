"""How well the caddie plays, what studying a hole costs, and how hard par is to make."""

import resource
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, stdev

import click

from app.core.caddie.analyser import analyse
from app.core.caddie.par import par
from app.core.caddie.skill import skill
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.position import Position
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out
from bench.figures import summary
from scripts.players import Caddie, any_card, line, longest_run

STYLES = {"longest run": longest_run, "any card": any_card}
RANDOM = Random(0)


def report_play(name: str, starts: list[Position], lines: list[str]) -> None:
    scores = [start.after(moves).score for start, moves in zip(starts, lines, strict=True)]
    error = stdev(scores) / len(scores) ** 0.5
    made = fmean(score <= par(start) for start, score in zip(starts, scores, strict=True))
    print(f"{name:12}mean {fmean(scores):.2f} ± {error:.2f}; par or better on {made:.0%} of holes")


def timed(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def report_gentle(rules: Rules, holes: int) -> None:
    codes = [RoundCode(Kind(rules, Deals.GENTLE, 1), seed) for seed in range(holes)]
    began = time.process_time()
    starts = [lay_out(code).tee(1) for code in codes]
    print(f"gentle {rules:9}{1000 * (time.process_time() - began) / holes:.0f} ms a deal", end="")
    for name, style in STYLES.items():
        cleared = fmean(start.after(line(start, style, RANDOM)).is_cleared for start in starts)
        print(f"; {name} clears {cleared:.0%}", end="")
    print()


def report_skill(rules: Rules, holes: int) -> None:
    starts = [tee(RoundCode(Kind(rules), seed), 1) for seed in range(holes)]
    for name, style in STYLES.items():
        found = [analyse(start, line(start, style, RANDOM)).analysis for start in starts]
        print(f"skill {rules:9}{name:12}{skill(found)}")


@click.command(help=__doc__)
@click.option("--holes", type=click.IntRange(2), default=500, show_default=True)
@click.option("--studied", type=click.IntRange(1), default=30, show_default=True)
def main(holes: int, studied: int) -> None:
    starts = [tee(RoundCode(Kind(), seed), 1) for seed in range(holes)]
    print(f"par         {summary([timed(partial(par, start)) for start in starts])}")
    print(f"par         mean {fmean(map(par, starts)):.2f}")
    for name, style in STYLES.items():
        lines = [line(start, style, RANDOM) for start in starts]
        report_play(name, starts, lines)
        studies = [partial(analyse, *hole) for hole in zip(starts[:studied], lines, strict=False)]
        print(f"  studying  {summary(list(map(timed, studies)))}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # Linux counts in KB
    print(f"memory      {peak:.0f} MB at the most")
    for rules in Rules:
        report_gentle(rules, min(holes, 200))
        report_skill(rules, min(holes, 150))
    report_play("the caddie", starts, [line(start, Caddie(), RANDOM) for start in starts])


if __name__ == "__main__":
    main()
