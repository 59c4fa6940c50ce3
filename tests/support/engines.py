"""WebKit and Firefox, driven just far enough to play: open a page, run a script, use the mouse."""

import json
import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest
import websocket
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from tests.support.waiting import STUCK_SECONDS, wait_until


class WebKit:
    def __init__(self, driver):
        self.driver, self.open = driver, driver.get

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}")

    def perform(self, sources):
        self.driver.execute(Command.W3C_ACTIONS, {"actions": sources})


class Firefox:
    """By WebDriver BiDi, which Firefox speaks itself. Debian has no geckodriver."""

    def __init__(self, socket):
        self.socket, self.ids = socket, count(1)
        self._send("session.new", capabilities={})
        self.context = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def evaluate(self, expression):
        target = {"context": self.context}
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        reply = self._send("script.evaluate", target=target, **script)
        return json.loads(reply.get("result", {}).get("value", "null"))

    def perform(self, sources):
        self._send("input.performActions", context=self.context, actions=sources)

    def _send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        return json.loads(self.socket.recv()).get("result", {})


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def webkit(_folder):
    browsers = list(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    if not (browsers and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("webkit2gtk-driver or xvfb is not installed")
    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE, text=True) as screen:
        env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # imitating a GPU is slow
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(browsers[0])
        options.add_argument("--automation")
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            yield WebKit(driver)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not installed")
    with running(program, "--headless", "--profile", folder, "--remote-debugging-port", "0"):
        file = folder / "WebDriverBiDiServer.json"
        port = json.loads(wait_until(lambda: file.exists() and file.read_text()))["ws_port"]
        url = f"ws://127.0.0.1:{port}/session"
        with closing(
            websocket.create_connection(url, STUCK_SECONDS, suppress_origin=True)
        ) as socket:
            yield Firefox(socket)
