"""What each page and press costs as a player's history and clubs grow, on SQLite."""

from contextlib import ExitStack
from statistics import median

import click
from flask import Flask

from bench.lives import fill_clubs, fill_history, new_app
from bench.visit import Visit

# Finished rounds; clubs; members in each; closed weeks in each.
LIVES = {
    "a newcomer": (0, 0, 0, 0),
    "2 clubs of 20": (300, 2, 20, 10),
    "20 clubs of 50": (3000, 20, 50, 150),
}


def live(app: Flask, rounds: int, clubs: int, members: int, weeks: int) -> Visit:
    with app.app_context():
        fill_history(rounds)
        fill_clubs(clubs, members, weeks)
    return Visit(app)


def report(visits: list[Visit]) -> None:
    """Each cell is the median in milliseconds and the statements. The ratio is of the last two."""
    print(f"{'':44}" + "".join(f"{title:>16}" for title in LIVES) + "   ratio")
    for title in visits[-1].seconds:
        medians = [1000 * median(visit.seconds[title][1:] or [0]) for visit in visits]
        counts = [len(visit.statements.get(title, ())) for visit in visits]
        cells = (f"{ms:11.1f} {count:4}" for ms, count in zip(medians, counts, strict=True))
        print(f"{title:44}{''.join(cells)}{medians[-1] / medians[-2]:8.2f}")


@click.command(help=__doc__)
@click.option("--times", type=click.IntRange(1, 200), default=20, show_default=True)
def main(times: int) -> None:
    with ExitStack() as apps:
        visits = [live(apps.enter_context(new_app()), *life) for life in LIVES.values()]
        for _ in range(1 + times):  # in turn, so that a noisy moment falls on all alike
            for visit in visits:
                visit.make()
        report(visits)


if __name__ == "__main__":
    main()
