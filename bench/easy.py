"""How the ordinary player fares on a first round and on Easy deals, and how far rewinds help."""

from random import Random
from statistics import fmean

import click

from app.core.caddie.sight import Sight
from app.core.engine.code import RoundCode
from app.core.engine.first_round import RISING_HOLES
from app.core.engine.hole import Hole
from app.core.engine.kinds import FIRST_ROUND, Deals, Kind
from app.core.engine.position import DRAW, Position
from app.core.engine.round import tee
from app.core.solver.courses import lay_out
from app.core.solver.hints import Solver
from scripts.players import any_card, clear_rate, line, ordinary

MOST_REWINDS = 5


def rewinds_needed(start: Position, random: Random) -> int:
    """After each, the player begins the longest run that is not crossed out, or else draws."""
    moves, crossed = line(start, ordinary, random), set()
    for rewinds in range(MOST_REWINDS + 1):
        if start.after(moves).is_cleared:
            return rewinds
        step = Solver().wrong_step(Hole.replay(start, moves))
        before, there = moves[:step], start.after(moves[:step])
        crossed.add((there.key, moves[step]))
        plays = [move for move in there.plays if (there.key, move) not in crossed]
        lengths = {play: len(Sight.of(there.after(play)).runs()[-1]) for play in plays}
        other = max(lengths, key=lengths.__getitem__, default=DRAW)
        moves = before + other + line(there.after(other), ordinary, random)
    return MOST_REWINDS + 1


def print_first_round(playouts: int) -> None:
    print("hole  ordinary (its deals)  any card")
    for number, deals in enumerate(RISING_HOLES, start=1):
        starts = [tee(RoundCode(FIRST_ROUND, seed), number) for seed in range(len(deals))]
        rates, careless = (
            [clear_rate(start, style, playouts, "benchmark") for start in starts]
            for style in (ordinary, any_card)
        )
        spread = f"({min(rates):4.0%} to {max(rates):4.0%})"
        print(f"{number:4}  {fmean(rates):4.0%} {spread}  {fmean(careless):5.0%}", flush=True)


def print_rewinds(deals: Deals, count: int) -> None:
    random = Random(0)
    starts = (lay_out(RoundCode(Kind(deals=deals, holes=1), seed)).tee(1) for seed in range(count))
    lost = [needed for start in starts if (needed := rewinds_needed(start, random))]
    won = (f"{fmean(each <= most for each in lost):.0%} by {most}" for most in (1, 2, MOST_REWINDS))
    print(f"{deals}: {len(lost)} of {count} lost, and then cleared:", ", ".join(won), "rewinds")


@click.command(help=__doc__)
@click.option("--playouts", type=click.IntRange(1), default=300, show_default=True)
@click.option("--deals", type=click.IntRange(10), default=400, show_default=True)
def main(playouts: int, deals: int) -> None:
    print_first_round(playouts)
    for each in (Deals.GENTLE, Deals.WINNABLE):
        print_rewinds(each, deals)


if __name__ == "__main__":
    main()
