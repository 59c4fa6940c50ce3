"""How long a hint, a review and a crowded leaderboard take, through a real server."""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from app.engine.code import RoundCode
from app.engine.round import HOLES
from app.engine.rules import Rules
from bench import crowd
from bench.figures import summary
from bench.golfer import Golfer
from scripts.local_server import LocalServer

FINISHERS = 100_000
CROWDED = RoundCode(Rules.STANDARD, 0)


async def timed_get(golfer: Golfer, path: str) -> float:
    began = time.perf_counter()
    await golfer.get(path)
    return time.perf_counter() - began


async def hints_and_reviews(port: int, rules: Rules) -> None:
    hints, reviews, notes = [], [], []
    for seed in range(1, 3):
        golfer = Golfer(port, RoundCode(rules, seed))
        await golfer.sit_down()
        while golfer.presses:
            if golfer.presses[-1] != {"action": "next"}:
                hints.append(await golfer.press({"action": "hint"}))
            await golfer.move()
        # Each is opened once, so none comes from the cache.
        for review in (f"{golfer.path}/review/{number + 1}" for number in range(HOLES)):
            reviews.append(await timed_get(golfer, review))
            notes.append(await timed_get(golfer, f"{review}/notes"))
    for name, seconds in (("hint", hints), ("review", reviews), ("notes", notes)):
        print(f"{rules:9}{name:8}{summary(seconds)}")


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
                asyncio.run(hints_and_reviews(server.port, rules))


if __name__ == "__main__":
    main()
