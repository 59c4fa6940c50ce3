"""How well the caddie plays, what studying a hole costs, and how hard par is to make."""

import resource
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import fmean, stdev

import click

from app.caddie.costs import choices
from app.caddie.outlook import Outlook
from app.caddie.par import par
from app.caddie.sight import Sight
from app.engine.code import RoundCode
from app.engine.kinds import Deals, Kind
from app.engine.position import Position
from app.engine.round import HOLES, tee
from app.engine.rules import Rules
from app.play.studying import study
from app.solver.courses import lay_out
from bench.figures import summary


def line(position: Position, choose: Callable[[Position], str]) -> str:
    moves = ""
    while not position.is_over:
        chosen = choose(position)
        moves, position = moves + chosen, position.after(chosen)
    return moves


class Caddie:
    """Plays by the same outlooks that a review would judge it by."""

    outlook: Outlook | None = None

    def __call__(self, position: Position) -> str:
        sight = Sight.of(position)
        if len(position.legal_moves) == 1:
            return position.legal_moves
        if not (self.outlook and self.outlook.still_serves(sight)):
            self.outlook = Outlook(sight)
        return choices(sight, self.outlook)[0].move


def longest_run(position: Position) -> str:
    """Between equals, the one that leaves the columns most even."""

    def runs(position: Position) -> list[str]:
        return [play + run for play in position.plays for run in runs(position.after(play))] or [""]

    def merit(run: str) -> tuple[int, int]:
        return len(run), -sum(len(column) ** 2 for column in position.after(run).columns)

    return max(runs(position), key=merit) or "d"


def any_card(random: Random, position: Position) -> str:
    return random.choice(position.plays or "d")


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
    codes = [RoundCode.of(Kind(rules, Deals.GENTLE, 1), seed) for seed in range(holes)]
    began = time.process_time()
    starts = [lay_out(code).tee(1) for code in codes]
    print(f"gentle {rules:9}{1000 * (time.process_time() - began) / holes:.0f} ms a deal", end="")
    for name, choose in (("longest run", longest_run), ("any card", partial(any_card, Random(0)))):
        cleared = fmean(start.after(line(start, choose)).is_cleared for start in starts)
        print(f"; {name} clears {cleared:.0%}", end="")
    print()


def report_reasons(rules: Rules, holes: int) -> None:
    """Of the mistakes that cost a card or more."""
    starts = [tee(RoundCode(rules, seed), 1) for seed in range(holes)]
    for name, choose in (("longest run", longest_run), ("any card", partial(any_card, Random(0)))):
        found = [study(start, line(start, choose)).analysis for start in starts]
        costly = [each for hole in found for each in hole.mistakes if each.cost >= 1]
        explained = fmean(mistake.why is not None for mistake in costly)
        handicap = HOLES * fmean(hole.lost for hole in found)
        print(
            f"reasons {rules:9}{name:12}{explained:.0%} of {len(costly)}; handicap {handicap:.0f}"
        )


@click.command(help=__doc__)
@click.option("--holes", type=click.IntRange(2), default=500, show_default=True)
@click.option("--studied", type=click.IntRange(1), default=30, show_default=True)
def main(holes: int, studied: int) -> None:
    starts = [tee(RoundCode(Rules.STANDARD, seed), 1) for seed in range(holes)]
    print(f"par         {summary([timed(partial(par, start)) for start in starts])}")
    print(f"par         mean {fmean(map(par, starts)):.2f}")
    players: dict[str, Callable[[Position], str]] = {"longest run": longest_run}
    players["any card"] = partial(any_card, Random(0))
    for name, choose in players.items():
        lines = [line(start, choose) for start in starts]
        report_play(name, starts, lines)
        studies = [partial(study, *hole) for hole in zip(starts[:studied], lines, strict=False)]
        print(f"  studying  {summary(list(map(timed, studies)))}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024  # Linux counts in KB
    print(f"memory      {peak:.0f} MB at the most")
    for rules in Rules:
        report_gentle(rules, min(holes, 200))
        report_reasons(rules, min(holes, 150))
    report_play("the caddie", starts, [line(start, Caddie()) for start in starts])


if __name__ == "__main__":
    main()
