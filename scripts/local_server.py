"""A real `golf serve` on a free loopback port, for tests, benchmarks and screenshots."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import requests

GOLF = (str(Path(sys.executable).with_name("golf")),)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def environment(data_dir: Path, **settings: str) -> dict[str, str]:
    """This process's environment, but with only the given settings for the game."""
    ours = ("GOLF_", "DATABASE_URL", "PYTHONPATH")
    others = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return others | {"GOLF_DATA_DIR": str(data_dir)} | settings


class LocalServer:
    def __init__(
        self, data_dir: Path, command: Sequence[str] = (*GOLF, "serve"), **settings: str
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "--port", str(self.port)]
        self.environment = environment(data_dir, **settings)
        self.log = data_dir.parent / f"server-{self.port}.log"

    def __enter__(self) -> Self:
        self.start()
        self.wait_until_up()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(signal.SIGKILL)

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                env=self.environment,
                cwd=self.log.parent,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def wait_until_up(self) -> None:
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(requests.ConnectionError):
                if requests.get(f"{self.url}/healthz", timeout=30).ok:
                    return
            time.sleep(0.05)
        self.stop(signal.SIGKILL)
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self, how: signal.Signals) -> None:
        """Signal the server and its workers, and wait for it to end."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, how)
            self.process.wait(30)
            while is_listening(self.port):  # a killed worker can outlast its parent for a moment
                time.sleep(0.02)
