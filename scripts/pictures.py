"""`python -m scripts.pictures` makes the app icons, the link preview and the README's pictures."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from app.config import RESOURCES
from app.engine.code import RoundCode
from app.engine.round import tee
from app.engine.rules import Rules
from app.solver.sweep import solve
from scripts.chromium import launch
from scripts.local_server import LocalServer

ICONS, SCREENSHOTS = RESOURCES / "static/icons", RESOURCES / "docs/images"
ROUND = RoundCode(Rules.STANDARD, 2_718_281_828)
PICTURES = (
    ((1200, 630), 1, ICONS / "preview.png"),
    ((1366, 700), 1, SCREENSHOTS / "desktop.png"),
    ((390, 760), 2, SCREENSHOTS / "phone.png"),
)


def save(page: Page, file: Path) -> None:
    # Saved again by Pillow, which compresses harder than the browser.
    Image.open(BytesIO(page.screenshot())).convert("RGB").save(file, optimize=True)


def draw_icon(browser: Browser, size: int) -> None:
    # The margin keeps the flag whole when a home screen cuts the icon to a circle.
    page = browser.new_page(viewport={"width": size, "height": size})
    flag = (ICONS / "flag.svg").read_text()
    page.set_content(f'<body style="margin:12vw; overflow:hidden; background:#124a31">{flag}')
    save(page, ICONS / f"icon-{size}.png")


def photograph(browser: Browser, url: str, size: tuple[int, int], scale: int, file: Path) -> None:
    """The table a few moves into the third hole."""
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.goto(f"{url}/r/{ROUND}")
    lines = [solve(tee(ROUND, number)).moves for number in (1, 2, 3)]
    keys = f"{lines[0]}n{lines[1]}n{lines[2][:7]}"
    page.keyboard.type(keys, delay=100)  # with no gaps, the browser would never read a reply
    expect(page.locator("[name=version]")).to_have_value(str(len(keys)), timeout=60_000)
    page.wait_for_function("() => !document.getAnimations().length")
    save(page, file)


def main() -> None:
    SCREENSHOTS.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        for width in (192, 512):
            draw_icon(browser, width)
        for size, scale, file in PICTURES:
            # A server each, or the earlier ones would be company, and it would ask for a name.
            with LocalServer(Path(folder, file.stem)) as server:
                photograph(browser, server.url, size, scale, file)


if __name__ == "__main__":
    main()
