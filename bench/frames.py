"""The frame rate of a deal, a long run and a clear, in Chromium with the processor throttled."""

import json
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
TRACED = ["toplevel", "devtools.timeline", "disabled-by-default-devtools.timeline"]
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


def report(page: Page, name: str, keys: str, after_ms: int, is_traced: bool) -> None:
    browser = page.context.browser
    assert browser
    if is_traced:
        browser.start_tracing(page=page, categories=TRACED)
    gaps = page.evaluate(WATCH, [keys, PRESS_EVERY_MS, after_ms])
    on_time = sum(gap < 1.5 * FRAME_MS for gap in gaps) / len(gaps)
    print(
        f"{name:16}{1000 * len(gaps) / sum(gaps):.0f} frames a second; "
        f"median {median(gaps):.1f} ms, longest {max(gaps):.0f} ms, {on_time:.0%} on time"
    )
    if is_traced:
        print(f"{'':16}longest tasks in ms: {longest_tasks(browser.stop_tracing())}")


def longest_tasks(trace: bytes) -> dict[str, int]:
    """By thread. The page runs in CrRendererMain, and the others draw where a GPU would."""
    events = json.loads(trace)["traceEvents"]
    threads = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    tasks = sorted((e["dur"] // 1000, threads.get(e["tid"], "")) for e in events if "dur" in e)
    return {thread: ms for ms, thread in tasks if ms >= FRAME_MS / 2}


def play(page: Page, screen: str, is_traced: bool) -> None:
    moves = solve(tee(CODE, 1)).moves
    before, run, after = moves[:-1].partition(max(moves[:-1].split(DRAW), key=len))
    page.evaluate(WATCH, [before, 100, 1500])
    report(page, f"{screen} run", run, 800, is_traced)
    page.evaluate(WATCH, [after, 100, 1500])
    report(page, f"{screen} clear", moves[-1], 3500, is_traced)
    report(page, f"{screen} deal", "n", 600, is_traced)


@click.command(help=__doc__)
@click.option("--throttle", type=click.IntRange(1, 20), default=4, show_default=True)
@click.option("--trace", is_flag=True, help="Name the longest tasks. Tracing slows the page.")
def main(throttle: int, trace: bool) -> None:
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
            play(page, screen, trace)
            page.close()


if __name__ == "__main__":
    main()
