"""A worker's memory as it meets ever more rounds, in every language. A hole of each is played."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
import psutil
import requests

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.web.language import LANGUAGES
from scripts.local_server import LocalServer
from scripts.players import any_card, line


def play_a_hole(origin: str, seed: int) -> None:
    code = RoundCode(Kind(), seed)
    moves = line(tee(code, 1), any_card, Random(seed))
    with requests.Session() as session:
        session.trust_env = False
        session.headers["Accept-Language"] = LANGUAGES[seed % len(LANGUAGES)]
        page = session.get(f"{origin}/r/{code}").text
        token = page.partition('name="csrf_token" value="')[2].partition('"')[0]
        for version in range(0, len(moves), 6):
            presses = " ".join(moves[version : version + 6]).replace("d", "draw")
            form = {"csrf_token": token, "attempt": 1, "version": version, "presses": presses}
            session.post(
                f"{origin}/r/{code}", form, headers={"HX-Request": "true"}
            ).raise_for_status()


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1, 100_000), default=8000, show_default=True)
def main(rounds: int) -> None:
    with (
        TemporaryDirectory() as folder,
        LocalServer(Path(folder) / "data", GOLF_WORKERS="1", GOLF_RATE_LIMITS="off") as server,
    ):
        (worker,) = psutil.Process(server.process.pid).children()
        for seed in range(rounds + 1):
            play_a_hole(server.url, seed)
            if seed % 500 == 0:
                print(f"{seed:6} rounds: {worker.memory_info().rss / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    main()
