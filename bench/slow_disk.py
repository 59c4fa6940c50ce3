"""Players moving once a second while each flush takes longer, as on a cheap NAS. Needs strace."""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from app.config import RESOURCES
from bench.load import bare_requests, golfers, once_a_second, one_at_a_time
from scripts.local_server import GOLF, LocalServer


def with_slow_flushes(ms: int, *command: str) -> tuple[str, ...]:
    flushes = "fsync,fdatasync"
    options = (f"--trace={flushes}", f"--inject={flushes}:delay_enter={ms}ms", "--seccomp-bpf")
    return ("strace", "--follow-forks", f"--output={os.devnull}", *options, *command)


async def run(bare: LocalServer, game: LocalServer, players: int, seconds: int) -> None:
    moves = [golfer.move for golfer in await golfers(game, range(10))]
    await one_at_a_time({"baseline": bare_requests(bare, 10), "a move": list(moves)}, 40)
    await once_a_second(game, players, seconds)


@click.command(help=__doc__)
@click.option("--flush-ms", type=click.IntRange(1, 100), default=10, show_default=True)
@click.option("--players", type=click.IntRange(1, 250), default=40, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 240), default=60, show_default=True)
def main(flush_ms: int, players: int, seconds: int) -> None:
    baseline = with_slow_flushes(flush_ms, sys.executable, "-m", "bench.baseline")
    serve = with_slow_flushes(flush_ms, *GOLF, "serve")
    with (
        TemporaryDirectory() as folder,
        LocalServer(Path(folder, "bare"), baseline, PYTHONPATH=str(RESOURCES)) as bare,
        LocalServer(Path(folder, "game"), serve, GOLF_RATE_LIMITS="off") as game,
    ):
        asyncio.run(run(bare, game, players, seconds))


if __name__ == "__main__":
    main()
