"""How long one player's moves take beside stalled connections, and beside the solver's work."""

import asyncio
from collections.abc import Awaitable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from app.background.jobs import IDLE_SECONDS
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Deals, Kind
from app.core.engine.rules import Rules
from bench.figures import memory, summary
from bench.golfer import Connection, Golfer
from scripts.local_server import LocalServer

STALLS = {
    "silent": "",
    "half headers": "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Le",
    "no body": "POST /new HTTP/1.1\r\nHost: localhost\r\nContent-Length: 90\r\n\r\n",
    "slow to close": "GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n",
}
seeds = count()


async def beside(name: str, port: int, crowd: Awaitable[object]) -> None:
    # Several, so that every worker has one. Each moves five times a second.
    golfers = [Golfer(port, RoundCode(Kind(), next(seeds))) for _ in range(6)]
    for golfer in golfers:
        await golfer.sit_down()
        await golfer.move()
    seconds, others = [], asyncio.ensure_future(crowd)
    while not others.done():
        seconds += await asyncio.gather(*(golfer.move() for golfer in golfers))
        await asyncio.sleep(0.2)
    print(f"{name:24}{summary(seconds)}; {others.result()}")


async def stall(port: int, sent: str) -> str:
    streams = [await asyncio.open_connection("127.0.0.1", port) for _ in range(200)]
    for _, writer in streams:
        writer.write(sent.encode())
    await asyncio.sleep(3)
    for _, writer in streams:
        writer.close()
    return f"{len(streams)} connections"


async def start_winnable_rounds(pupils: list[Golfer]) -> str:
    async def start(pupil: Golfer) -> None:
        await pupil.sit_down()
        await pupil.post("/new", {"csrf_token": pupil.token, "rules": "strict", "winnable": "on"})

    faults = await asyncio.gather(*map(start, pupils), return_exceptions=True)
    return f"{faults.count(None)} of {len(pupils)} got their rounds"


async def crawl(port: int) -> str:
    async def open_links() -> None:
        for _ in range(10):
            await Connection(port).get(
                f"/r/{RoundCode(Kind(Rules.STRICT, Deals.WINNABLE), next(seeds))}"
            )

    await asyncio.gather(*(open_links() for _ in range(8)))
    return "80 links opened"


async def run(server: LocalServer) -> None:
    await beside("nobody", server.port, asyncio.sleep(3, "as usual"))
    for kind, sent in STALLS.items():
        await beside(kind, server.port, stall(server.port, sent))
    pupils = [Golfer(server.port, RoundCode(Kind(), 0)) for _ in range(40)]
    await beside("winnable rounds", server.port, start_winnable_rounds(pupils))
    await beside("a crawler", server.port, crawl(server.port))
    print(f"{'memory, background':24}{memory(server)}")
    await asyncio.sleep(IDLE_SECONDS + 2)
    print(f"{'memory, at rest':24}{memory(server)}")


def main() -> None:
    with TemporaryDirectory() as folder, LocalServer(Path(folder, "data")) as server:
        asyncio.run(run(server))


if __name__ == "__main__":
    main()
