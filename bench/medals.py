"""How often each kind of player wins silver and gold in the daily."""

from collections.abc import Callable
from datetime import date, timedelta
from random import Random
from statistics import fmean

import click

from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY
from app.core.prizes.medals import Marks, Medal
from app.core.solver.courses import lay_out
from app.core.solver.sweep import solve
from scripts.players import Caddie, Style, any_card, line, longest_run, ordinary

# Each makes a style for one hole.
STYLES: dict[str, Callable[[], Style]] = {
    "any card": lambda: any_card,
    "ordinary": lambda: ordinary,
    "longest run": lambda: longest_run,
    "the caddie": Caddie,
}


@click.command(help=__doc__)
@click.option("--days", type=click.IntRange(1), default=120, show_default=True)
def main(days: int) -> None:
    first, random = date(2026, 1, 1), Random(0)
    courses = [lay_out(RoundCode.of_day(first + timedelta(n), DAILY)) for n in range(days)]
    tees = [[course.tee(number) for number in (1, 2, 3)] for course in courses]
    pars = [tuple(map(par, starts)) for starts in tees]
    bests = [tuple(solve(start).score for start in starts) for starts in tees]
    for name, style in STYLES.items():
        totals = [sum(s.after(line(s, style(), random)).score for s in starts) for starts in tees]
        medals = list(map(Marks.medal_for, map(Marks.of, pars, bests), totals))
        silver = fmean(medal >= Medal.SILVER for medal in medals)
        gold = fmean(medal == Medal.GOLD for medal in medals)
        print(f"{name:12}silver or gold on {silver:.0%} of days; gold on {gold:.0%}")


if __name__ == "__main__":
    main()
