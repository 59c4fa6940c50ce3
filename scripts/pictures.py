"""`python -m scripts.pictures` makes the app icons, the link preview and the README's pictures."""

from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from app.config import RESOURCES
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.position import DRAW
from app.core.engine.round import tee
from app.core.solver.sweep import solve
from app.core.tour import CODES
from scripts.chromium import launch
from scripts.local_server import LocalServer
from scripts.players import Caddie, Style, line, longest_run

ICONS, SCREENSHOTS = RESOURCES / "static/icons", RESOURCES / "docs/images"
ROUND = RoundCode(Kind(), 2_718_281_828)
PHONE, PREVIEW = (390, 760), (1200, 630)


def save(page: Page, file: Path) -> None:
    # Saved again by Pillow, which compresses harder than the browser.
    Image.open(BytesIO(page.screenshot())).convert("RGB").save(file, optimize=True)


def draw_icon(browser: Browser, size: int) -> None:
    # The margin keeps the flag whole when a home screen cuts the icon to a circle.
    page = browser.new_page(viewport={"width": size, "height": size})
    flag = (ICONS / "flag.svg").read_text()
    page.set_content(f'<body style="margin:12vw; overflow:hidden; background:#124a31">{flag}')
    save(page, ICONS / f"icon-{size}.png")


def new_page(browser: Browser, size: tuple[int, int], scale: float) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.set_default_timeout(60_000)
    return page


def play(page: Page, keys: str) -> None:
    version = int(page.locator("[name=version]").input_value())
    page.keyboard.type(keys, delay=60)  # with no gaps, the browser would never read a reply
    expect(page.locator("[name=version]")).to_have_value(str(version + len(keys)), timeout=60_000)
    page.wait_for_function("() => !document.querySelector('#air *')")


def best_line(code: RoundCode, number: int) -> str:
    return solve(tee(code, number)).moves


def finish(page: Page, url: str, code: RoundCode, lines: list[str]) -> None:
    page.goto(f"{url}/r/{code}")
    play(page, "n".join(lines))
    page.keyboard.press("n")
    page.locator("[data-skill]").wait_for()


def with_a_friend(browser: Browser, page: Page, url: str) -> None:
    """The third hole, at the end of its longest run."""
    for player, name, holes in ((new_page(browser, PHONE, 1), "Gran", 3), (page, "Sam", 2)):
        player.goto(f"{url}/r/{ROUND}/leaderboard")
        player.locator("#name").fill(name)
        with player.expect_navigation():
            player.locator("#name").press("Enter")
        player.goto(f"{url}/r/{ROUND}")
        style = best_line if player is page else steady_line
        play(player, "".join(f"{style(ROUND, number)}n" for number in range(1, holes + 1)))
    third = best_line(ROUND, 3)
    run = max(third.split(DRAW), key=len)
    play(page, third[: third.index(run) + len(run)])


def steady_line(code: RoundCode, number: int) -> str:
    return line(tee(code, number), longest_run, Random(0))


def photograph_phone(browser: Browser, url: str) -> None:
    page = new_page(browser, PHONE, 1.5)
    with_a_friend(browser, page, url)
    save(page, SCREENSHOTS / "run.png")
    for code in CODES[:4]:
        finish(page, url, code, [best_line(code, number) for number in (1, 2, 3)])
    page.goto(f"{url}/tour")
    save(page, SCREENSHOTS / "tour.png")
    page.goto(f"{url}/r/{CODES[18]}")
    play(page, best_line(CODES[18], 1))
    save(page, SCREENSHOTS / "win.png")
    code = RoundCode(Kind(holes=3), 8)
    styles: dict[int, Style] = {1: Caddie(), 2: longest_run, 3: longest_run}
    finish(page, url, code, [line(tee(code, hole), styles[hole], Random(0)) for hole in styles])
    page.locator("section:has(#analysis)").evaluate("(sheet) => sheet.scrollIntoView()")
    save(page, SCREENSHOTS / "caddie.png")


def photograph_preview(browser: Browser, url: str) -> None:
    page = new_page(browser, PREVIEW, 1)
    with_a_friend(browser, page, url)
    save(page, ICONS / "preview.png")


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        for width in (192, 512):
            draw_icon(browser, width)
        for photograph in (photograph_phone, photograph_preview):
            with LocalServer(Path(folder, photograph.__name__)) as server:
                photograph(browser, server.url)


if __name__ == "__main__":
    main()
