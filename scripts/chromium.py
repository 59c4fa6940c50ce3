"""Find a Chromium for the tests and the pictures. Run as a script, install one if there is none."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",  # where there is none, imitating one takes most of the processor
    "--disable-quic",
    "--disable-sync",
]


def find(playwright: Playwright) -> str | None:
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *arguments: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=[*QUIET, *arguments])


def main() -> None:
    with sync_playwright() as playwright:
        if find(playwright):
            return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        print("\n*** No Chromium could be installed: the browser tests will be SKIPPED. ***\n")


if __name__ == "__main__":
    main()
