"""A simulated player. It speaks bare HTTP, since it shares the processor with the server."""

import asyncio
import re
import time
from collections.abc import Iterator
from urllib.parse import urlencode

from app.core.engine.code import RoundCode
from app.core.engine.position import DRAW
from app.core.engine.round import tee
from app.hosting.server.timeouts import CLIENT_TIMEOUT_SECONDS

Fields = dict[str, str]


class Connection:
    """One kept-alive connection to loopback, with a cookie."""

    def __init__(self, port: int) -> None:
        self.port, self.cookie, self.used_at = port, "", 0.0
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def get(self, path: str) -> str:
        return (await self._send(f"GET {path} HTTP/1.1\r\n", "")).decode()

    async def post(self, path: str, fields: Fields) -> float:
        """Send a form as htmx does in a browser, and return how long the whole reply took."""
        body, began = urlencode(fields), time.perf_counter()
        head = (
            f"POST {path} HTTP/1.1\r\nHX-Request: true\r\n"
            "Accept-Encoding: gzip, deflate, br, zstd\r\n"
            f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
        )
        await self._send(head, body)
        return time.perf_counter() - began

    async def _send(self, head: str, body: str) -> bytes:
        # The server hangs up on an idle connection, and may do so just as a request is sent.
        idle, self.used_at = time.monotonic() - self.used_at, time.monotonic()
        if self.streams is None or self.streams[0].at_eof() or idle > CLIENT_TIMEOUT_SECONDS - 2:
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        writer.write(f"{head}Host: localhost\r\nCookie: {self.cookie}\r\n\r\n{body}".encode())
        reply = (await reader.readuntil(b"\r\n\r\n")).decode()
        content = await reader.readexactly(int(found(r"Content-Length: (\d+)", reply) or 0))
        self.cookie = found(r"Set-Cookie: ([^;]+)", reply) or self.cookie
        if not reply.startswith(("HTTP/1.1 200", "HTTP/1.1 204", "HTTP/1.1 303")):
            raise ConnectionError(reply.splitlines()[0])
        return content


class Golfer(Connection):
    """Plays a round, always taking the leftmost card that fits."""

    def __init__(self, port: int, code: RoundCode) -> None:
        super().__init__(port)
        self.path, self.token, self.version = f"/r/{code}", "", 0
        self.presses = list(_presses(code))[::-1]

    async def sit_down(self) -> None:
        self.token = found(r'name="csrf_token" value="(.*?)"', await self.get(self.path))

    async def move(self) -> float:
        return await self.press(self.presses.pop())

    async def three_plays(self) -> float:
        """Move on to the next run of three, and send it in one request."""
        while not all("card" in press for press in self.presses[-3:]):
            await self.move()
        cards = " ".join(self.presses.pop()["card"] for _ in range(3))
        return await self.press({"presses": cards, "batch": str(self.version)}, moves=3)

    async def press(self, button: Fields, moves: int = 1) -> float:
        # A refused move would leave the version behind, and the next press would raise.
        state = {"csrf_token": self.token, "attempt": "1", "version": str(self.version)}
        self.version += moves
        return await self.post(self.path, state | button)


def _presses(code: RoundCode) -> Iterator[Fields]:
    for number in range(1, code.holes + 1):
        position = tee(code, number)
        while not position.is_over:
            move = position.legal_moves[0]
            yield (
                {"action": "draw"} if move == DRAW else {"card": str(position.card_moved_by(move))}
            )
            position = position.after(move)
        yield {"action": "next"}


def found(pattern: str, text: str) -> str:
    match = re.search(pattern, text)
    return match[1] if match else ""
