"""Players who can each see a friend: in pairs on a round, moving once a second and polling."""

import asyncio
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from bench.figures import processor_seconds, summary
from bench.golfer import Golfer, found
from scripts.local_server import LocalServer

POLL_SECONDS = 5  # as static/js/live.js has it


async def play(golfer: Golfer, dues: list[float], moves: list[float], polls: list[float]) -> None:
    poll = f"{golfer.path}/rivals"
    for second, due in enumerate(dues, start=golfer.version):
        await asyncio.sleep(due - time.perf_counter())
        await golfer.move()
        moves.append((moved := time.perf_counter()) - due)
        if second % POLL_SECONDS == 0:
            poll = found(r'hx-get="(.*?)"', await golfer.get(poll)) or poll
            polls.append(time.perf_counter() - moved)


async def run(server: LocalServer, players: int, seconds: int) -> None:
    random = Random(0)
    golfers = [Golfer(server.port, RoundCode(Kind(), n // 2)) for n in range(players)]
    for golfer in golfers:  # spread through the first hole, as real players would be
        await golfer.sit_down()
        for _ in range(random.randint(1, 44)):
            await golfer.move()
    moves: list[float] = []
    polls: list[float] = []
    start, spent = time.perf_counter() + 1, processor_seconds(server)
    firsts = {golfer: start + random.random() for golfer in golfers}
    await asyncio.gather(
        *(play(each, [at + n for n in range(seconds)], moves, polls) for each, at in firsts.items())
    )
    print(f"moves  {summary(moves)}\npolls  {summary(polls)}")
    print(f"{(processor_seconds(server) - spent) / (time.perf_counter() - start):.0%} of one core")


@click.command(help=__doc__)
@click.option("--pairs", type=click.IntRange(1, 450), default=200, show_default=True)
@click.option("--seconds", type=click.IntRange(5, 240), default=60, show_default=True)
def main(pairs: int, seconds: int) -> None:
    with (
        TemporaryDirectory() as folder,
        LocalServer(Path(folder, "data"), GOLF_RATE_LIMITS="off") as server,
    ):
        asyncio.run(run(server, 2 * pairs, seconds))


if __name__ == "__main__":
    main()
