"""How far the table ends behind the hand, in Chromium, when every request takes a while."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Page, sync_playwright

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from scripts import chromium
from scripts.local_server import LocalServer
from scripts.players import line, longest_run

# Timed in the page, so that the driver's own delays are left out.
PLAY = """async ([keys, everyMs]) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    for (const key of keys) {
        await pause(everyMs);
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
    const lastPress = performance.now();
    while (!document.querySelector("#result")) await pause(5);
    return performance.now() - lastPress;
}"""


def slow_down(page: Page, round_trip_ms: int) -> None:
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", unlimited | {"latency": round_trip_ms})


@click.command(help=__doc__)
@click.option("--round-trip", type=click.IntRange(1, 2000), default=400, show_default=True)
@click.option("--press-every", type=click.IntRange(1), default=150, show_default=True)
def main(round_trip: int, press_every: int) -> None:
    with (
        TemporaryDirectory() as folder,
        LocalServer(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for code in (RoundCode(Kind(), seed) for seed in range(5)):
            page, moves = browser.new_page(), line(tee(code, 1), longest_run, Random(0))
            page.goto(f"{server.url}/r/{code}")
            slow_down(page, round_trip)
            behind = page.evaluate(PLAY, [moves, press_every]) / round_trip
            print(f"{len(moves)} presses: the table ends {behind:.1f} round trips after the last")


if __name__ == "__main__":
    main()
