"""How long a hint, a review and a crowded leaderboard take, through a real server."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import HOLES
from app.core.engine.rules import Rules
from bench import crowd
from bench.figures import summary
from bench.golfer import Golfer
from scripts.local_server import LocalServer

FINISHERS = 100_000
CROWDED = RoundCode(Kind(), 0)
NEXT = {"action": "next"}


async def timed_get(golfer: Golfer, path: str) -> float:
    began = time.perf_counter()
    await golfer.get(path)
    return time.perf_counter() - began


async def hints(port: int, rules: Rules) -> None:
    golfer, seconds = Golfer(port, RoundCode(Kind(rules), 1)), []
    await golfer.sit_down()
    while golfer.presses:
        if golfer.presses[-1] != NEXT:
            seconds.append(await golfer.press({"action": "hint"}))
        await golfer.move()
    print(f"{rules:9}hint    {summary(seconds)}")


async def reviews(port: int, rules: Rules) -> None:
    """Not the last hole: finishing would analyse the round, and the notes would be cached."""
    golfer, pages, notes = Golfer(port, RoundCode(Kind(rules), 2)), [], []
    await golfer.sit_down()
    for number in range(1, HOLES):
        for _ in range(golfer.presses[::-1].index(NEXT) + 1):
            await golfer.move()
        pages.append(await timed_get(golfer, f"{golfer.path}/review/{number}"))
        notes.append(await timed_get(golfer, f"{golfer.path}/review/{number}/notes"))
    print(f"{rules:9}review  {summary(pages)}\n{rules:9}notes   {summary(notes)}")


async def leaderboard(port: int) -> None:
    # This player finishes behind nearly everyone, which is the most work for "your own place".
    golfer = Golfer(port, CROWDED)
    await golfer.sit_down()
    moves = [await golfer.move() for _ in range(len(golfer.presses))]
    print(f"With {FINISHERS:,} finishers:\n  a move       {summary(moves)}")
    print(f"  the summary  {summary([await timed_get(golfer, golfer.path) for _ in range(200)])}")


def main() -> None:
    with TemporaryDirectory() as folder:
        data_dir = Path(folder, "data")
        with LocalServer(data_dir, GOLF_RATE_LIMITS="off") as server:
            crowd.fill(data_dir, FINISHERS, lambda _: CROWDED)
            asyncio.run(leaderboard(server.port))
            for rules in Rules:
                asyncio.run(hints(server.port, rules))
                asyncio.run(reviews(server.port, rules))


if __name__ == "__main__":
    main()
