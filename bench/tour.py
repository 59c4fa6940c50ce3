"""The tour's curve: how often each kind of player clears each course, with fresh seeds."""

from statistics import fmean

import click

from app.core.engine.round import tee
from app.core.tour import CODES
from scripts.players import advised_line, any_card, clear_rate, longest_run


@click.command(help=__doc__)
@click.option("--playouts", type=click.IntRange(1), default=400, show_default=True)
def main(playouts: int) -> None:
    print("course  any card (its holes)   longest run (its holes)   golf advise")
    for code in CODES:
        starts, row = [tee(code, number) for number in (1, 2, 3)], f"{code.seed:6}"
        for style in (any_card, longest_run):
            rates = [clear_rate(start, style, playouts, "benchmark") for start in starts]
            row += f"  {fmean(rates):5.0%} ({min(rates):4.0%} to {max(rates):4.0%})  "
        cleared = sum(start.after(advised_line(start)).is_cleared for start in starts)
        print(f"{row}  {cleared} of 3", flush=True)


if __name__ == "__main__":
    main()
