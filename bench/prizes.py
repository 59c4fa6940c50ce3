"""What the ordinary player wins on which day, at ten minutes a day, through a site's own store.

The first day has the first round. Each day has the daily, and then by turns the tour's next course
or two quick deals. The player never takes a move back, and never tries again.
"""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from random import Random
from unittest.mock import patch

import click
import time_machine
from flask import Flask, session

from app.coaching import queue
from app.core.actions import PLAY, Action, apply
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, FIRST_ROUND, Deals, Kind
from app.core.engine.position import DRAW
from app.core.prizes.prize import GOLD, Sort
from app.core.solver.courses import lay_out
from app.core.solver.hints import Solver
from app.core.tour import CODES
from app.models import prizes
from app.models.games import SavedGame
from app.models.players import player_of
from app.prizes import exhibits
from app.prizes.count import Count
from app.rounds import saving
from bench.lives import DEVICE, new_app
from scripts.players import line, ordinary

FIRST_DAY = datetime(2026, 1, 1, 12, tzinfo=UTC)
QUICK = Kind(deals=Deals.GENTLE, holes=1)


def rounds_of(number: int, day: date, random: Random) -> Iterator[RoundCode]:
    if number == 1:
        yield RoundCode.from_hash(str(random.random()), FIRST_ROUND)
    yield RoundCode.of_day(day, DAILY)
    if number % 2 == 0 and number // 2 <= len(CODES):
        yield CODES[number // 2 - 1]
    else:
        yield from (RoundCode.from_hash(str(random.random()), QUICK) for _ in range(2))


def play(code: RoundCode, random: Random) -> None:
    saved, solver = SavedGame.begin(lay_out(code)), Solver()
    game = saved.game
    while not game.round.is_finished:
        for move in line(game.hole.start, ordinary, random):
            game = apply(
                Action("draw") if move == DRAW else Action(PLAY, column=move), game, solver
            )
        game = apply(Action("next"), game, solver)
    with patch.object(queue, "wake"):  # the caddie has no part in a prize
        saving.save(saved, game)


def shelf() -> list[str]:
    held = prizes.held_of(player_of(DEVICE), Sort)
    golds = sum(level == GOLD for prize, level in held.items() if prize.sort is Sort.COURSE)
    return [each.prize.key for each in exhibits.among(held)] + ["a gold course"] * bool(golds)


def live(app: Flask, days: int, random: Random) -> None:
    had: list[str] = []
    for number in range(1, days + 1):
        now = FIRST_DAY + timedelta(days=number - 1)
        with time_machine.travel(now), app.test_request_context(method="POST"):
            session["device"] = DEVICE
            for code in rounds_of(number, now.date(), random):
                play(code, random)
            new = [each for each in shelf() if each not in had]
            if new or number == days:
                print(f"Day {number:3}, {Count.of(DEVICE).holes:4} holes cleared: {', '.join(new)}")
            had += new


@click.command(help=__doc__)
@click.option("--days", type=click.IntRange(1), default=100, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(days: int, seed: int) -> None:
    with new_app() as app:
        live(app, days, Random(seed))


if __name__ == "__main__":
    main()
