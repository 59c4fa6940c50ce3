"""What a move costs beside a bare Flask route, and how the server holds up under many players."""

import asyncio
import sys
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory

import click

from app.config import RESOURCES
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from bench import crowd
from bench.figures import memory, processor_seconds, summary
from bench.golfer import Connection, Golfer
from scripts.local_server import LocalServer

Request = Callable[[], Awaitable[float]]
MOVES_EACH, RUNS_EACH = 300, 20  # fewer than a round has


async def golfers(server: LocalServer, seeds: range) -> list[Golfer]:
    """Each on a round of their own, which is the worst case for every cache."""
    seated = [Golfer(server.port, RoundCode(Kind(), seed)) for seed in seeds]
    for golfer in seated:
        await golfer.sit_down()
    return seated


def bare_requests(server: LocalServer, count: int) -> list[Request]:
    return [partial(Connection(server.port).post, f"/{n}", {"card": "1"}) for n in range(count)]


async def one_at_a_time(requests: dict[str, list[Request]], each: int) -> None:
    seconds: dict[str, list[float]] = {name: [] for name in requests}
    for _ in range(each):  # in turn, so that a noisy moment falls on all alike
        for name, players in requests.items():
            seconds[name] += [await request() for request in players]
    for name, taken in seconds.items():
        means, medians = (how(taken) / how(seconds["baseline"]) for how in (fmean, median))
        print(f"{name:16}{summary(taken)}; × baseline: mean {means:.2f}, median {medians:.2f}")


async def flat_out(name: str, requests: list[Request]) -> None:
    async def keep_going(request: Request) -> None:
        for _ in range(MOVES_EACH):
            await request()

    began = time.perf_counter()
    await asyncio.gather(*map(keep_going, requests))
    rate = MOVES_EACH * len(requests) / (time.perf_counter() - began)
    print(f"{name:16}{rate:.0f} requests a second from {len(requests)} clients")


async def once_a_second(server: LocalServer, players: int, duration: int) -> None:
    seated, random = await golfers(server, range(1000, 1000 + players)), Random(0)
    for golfer in seated:  # spread through the first hole, as real players would be
        for _ in range(random.randint(1, 44)):
            await golfer.move()
    seconds: list[float] = []

    async def play(golfer: Golfer, first_due: float) -> None:
        for due in (first_due + n for n in range(duration)):
            await asyncio.sleep(due - time.perf_counter())
            await golfer.move()
            seconds.append(time.perf_counter() - due)  # from when it was due: a backlog counts

    start, spent = time.perf_counter() + 1, processor_seconds(server)
    plays = (play(golfer, start + random.random()) for golfer in seated)
    errors = list(filter(None, await asyncio.gather(*plays, return_exceptions=True)))
    print(f"{players} players     {summary(seconds)}; errors: {len(errors)} {errors[:1] or ''}")
    each = 1000 * (processor_seconds(server) - spent) / len(seconds)
    print(f"                {each:.2f} ms of the server's processor time for each move")


async def run(
    bare: LocalServer, games: dict[str, LocalServer], players: int, duration: int
) -> None:
    *_, largest = games.values()
    moves = {"baseline": bare_requests(bare, 10)}
    for name, server in games.items():
        moves[name] = [golfer.move for golfer in await golfers(server, range(10))]
    await one_at_a_time(moves, MOVES_EACH)
    runs: list[Request] = [each.three_plays for each in await golfers(largest, range(10, 70))]
    await one_at_a_time({"baseline": bare_requests(bare, 60), "three plays": runs}, RUNS_EACH)
    await flat_out("baseline", bare_requests(bare, 16))
    await flat_out("game", [golfer.move for golfer in await golfers(largest, range(100, 116))])
    await once_a_second(largest, players, duration)
    print(f"memory          {memory(largest)}")


@click.command(help=__doc__)
@click.option("--players", type=click.IntRange(1, 900), default=250, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 240), default=60, show_default=True)
@click.option("--games", type=click.IntRange(1001), default=1_000_000, show_default=True)
def main(players: int, seconds: int, games: int) -> None:
    with TemporaryDirectory() as folder, ExitStack() as servers:
        command = (sys.executable, "-m", "bench.baseline")
        bare = LocalServer(Path(folder, "bare"), command, PYTHONPATH=str(RESOURCES))
        servers.enter_context(bare)
        stocked = {}
        for size in (1000, games):
            data_dir = Path(folder, str(size))
            stocked[f"{size:,} games"] = servers.enter_context(
                LocalServer(data_dir, GOLF_RATE_LIMITS="off")
            )
            # Five finishers a round, so that the rounds played here have other players in them.
            crowd.fill(data_dir, size, lambda n: RoundCode(Kind(), n // 5))
        asyncio.run(run(bare, stocked, players, seconds))


if __name__ == "__main__":
    main()
