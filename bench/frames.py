"""The frame rate of a deal, a long run and a clear, in Chromium with the processor throttled."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Page, sync_playwright

from app.core.engine.code import RoundCode
from app.core.engine.kinds import FIRST_ROUND
from app.core.engine.position import DRAW
from app.core.engine.round import tee
from app.core.solver.sweep import solve
from scripts import chromium
from scripts.local_server import LocalServer

CODE = RoundCode(FIRST_ROUND, 0)
PRESS_EVERY_MS, FRAME_MS = 400, 1000 / 60
SCREENS = {"phone": (390, 760), "desktop": (1366, 700)}

# Returns the time between frames, while the keys are pressed and for a while after.
WATCH = """async ([keys, everyMs, afterMs]) => {
    const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
    const times = [];
    const note = (time) => { times.push(time); frame = requestAnimationFrame(note); };
    let frame = requestAnimationFrame(note);
    for (const key of keys) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await pause(everyMs);
    }
    await pause(afterMs);
    cancelAnimationFrame(frame);
    return times.slice(1).map((time, index) => time - times[index]);
}"""


def report(page: Page, name: str, keys: str, after_ms: int) -> None:
    gaps = page.evaluate(WATCH, [keys, PRESS_EVERY_MS, after_ms])
    on_time = sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    print(
        f"{name:16}{1000 * len(gaps) / sum(gaps):.0f} frames a second; "
        f"median {median(gaps):.1f} ms, longest {max(gaps):.0f} ms, {on_time:.0%} on time"
    )


def play(page: Page, screen: str) -> None:
    moves = solve(tee(CODE, 1)).moves
    before, run, after = moves[:-1].partition(max(moves[:-1].split(DRAW), key=len))
    page.evaluate(WATCH, [before, 100, 1500])
    report(page, f"{screen} run", run, 800)
    page.evaluate(WATCH, [after, 100, 1500])
    report(page, f"{screen} clear", moves[-1], 3500)
    report(page, f"{screen} deal", "n", 600)


@click.command(help=__doc__)
@click.option("--throttle", type=click.IntRange(1, 20), default=4, show_default=True)
def main(throttle: int) -> None:
    with (
        TemporaryDirectory() as folder,
        LocalServer(Path(folder, "data")) as server,
        sync_playwright() as playwright,
    ):
        browser = chromium.launch(playwright)
        for screen, (width, height) in SCREENS.items():
            page = browser.new_page(viewport={"width": width, "height": height})
            page.goto(f"{server.url}/r/{CODE}")
            processor = page.context.new_cdp_session(page)
            processor.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            play(page, screen)
            page.close()


if __name__ == "__main__":
    main()
