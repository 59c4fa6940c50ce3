"""Many rounds finished within a minute. Half of their players stay, and wait for the caddie."""

import asyncio
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from bench.figures import memory, summary
from bench.golfer import Golfer
from scripts.local_server import LocalServer

QUEUED = "SELECT count(*) FROM games WHERE analysis = '' OR taken_until IS NOT NULL"


async def finish(golfer: Golfer, after: float, stays: bool, waits: list[float]) -> None:
    """Any error that the player is shown raises."""
    await asyncio.sleep(after)
    await golfer.move()
    began = time.perf_counter()
    while stays and "data-skill" not in await golfer.get(golfer.path):
        await golfer.post(f"{golfer.path}/analysis", {"csrf_token": golfer.token})
    waits += [time.perf_counter() - began] * stays


async def run(server: LocalServer, file: Path, rounds: int) -> None:
    golfers = [Golfer(server.port, RoundCode(Kind(holes=3), seed)) for seed in range(rounds)]
    for golfer in golfers:
        await golfer.sit_down()
        while golfer.presses[1:]:
            await golfer.move()
    waits: list[float] = []
    began = time.perf_counter()
    await asyncio.gather(
        *(finish(each, 60 * n / rounds, n % 2 == 0, waits) for n, each in enumerate(golfers))
    )
    print(f"those who stayed waited: {summary(waits)}\nmemory: {memory(server)}")
    with closing(sqlite3.connect(file)) as database:
        while database.execute(QUEUED).fetchone()[0]:
            await asyncio.sleep(0.5)
    print(f"all were analysed {time.perf_counter() - began:.0f} s after the first was finished")


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(2, 900), default=200, show_default=True)
def main(rounds: int) -> None:
    with (
        TemporaryDirectory() as folder,
        LocalServer(data_dir := Path(folder, "data"), GOLF_RATE_LIMITS="off") as server,
    ):
        asyncio.run(run(server, data_dir / "golf.sqlite3", rounds))


if __name__ == "__main__":
    main()
