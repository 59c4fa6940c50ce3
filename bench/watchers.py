"""What hundreds of open leaderboards cost, while the round on them is being played."""

import asyncio
import time
from html import unescape
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from bench import crowd
from bench.figures import processor_seconds, summary
from bench.golfer import Connection, Golfer, found
from scripts.local_server import LocalServer

CODE = RoundCode(Kind(), 0)
WATCHERS, PLAYERS, FINISHERS, SECONDS, POLL_SECONDS = 500, 20, 1000, 30, 5
LIVE = r'id="board" hx-get="(.*?)"'


async def watch(port: int, page: str, first_due: float, seconds: list[float]) -> None:
    watcher, live = Connection(port), found(LIVE, page)
    for due in (first_due + n for n in range(0, SECONDS, POLL_SECONDS)):
        await asyncio.sleep(due - time.perf_counter())
        live = found(LIVE, await watcher.get(unescape(live))) or live
        seconds.append(time.perf_counter() - due)


async def play(golfer: Golfer, first_due: float, seconds: list[float]) -> None:
    for due in (first_due + n for n in range(SECONDS)):
        await asyncio.sleep(due - time.perf_counter())
        seconds.append(await golfer.move())


async def run(server: LocalServer) -> None:
    random, golfers = Random(0), [Golfer(server.port, CODE) for _ in range(PLAYERS)]
    for golfer in golfers:  # spread through the first hole, so that the board keeps changing
        await golfer.sit_down()
        for _ in range(random.randint(1, 44)):
            await golfer.move()
    page = await Connection(server.port).get(f"/r/{CODE}/leaderboard")
    polls: list[float] = []
    moves: list[float] = []
    start, spent = time.perf_counter() + 1, processor_seconds(server)
    await asyncio.gather(
        *(
            watch(server.port, page, start + POLL_SECONDS * random.random(), polls)
            for _ in range(WATCHERS)
        ),
        *(play(golfer, start + random.random(), moves) for golfer in golfers),
    )
    print(f"{WATCHERS} watchers  {summary(polls)}\n{PLAYERS} players    {summary(moves)}")
    print(f"{(processor_seconds(server) - spent) / (time.perf_counter() - start):.0%} of one core")


def main() -> None:
    with TemporaryDirectory() as folder, LocalServer(data_dir := Path(folder, "data")) as server:
        crowd.fill(data_dir, FINISHERS, lambda _: CODE)
        asyncio.run(run(server))


if __name__ == "__main__":
    main()
