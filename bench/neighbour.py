"""A stranger's move, sent just after a page of a player who is in 20 clubs of 50. One worker."""

import asyncio
from statistics import median

from flask import Flask

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from bench.golfer import Connection, Golfer, found
from bench.lives import club_token, fill_clubs, fill_history, new_app
from bench.visit import Visit
from scripts.local_server import LocalServer

PAGES = {
    "Today": "/today",
    "A club": f"/c/{club_token(0)}",
    "A season": f"/c/{club_token(0)}/seasons/1",
}
TIMES, HEAD_START_SECONDS = 80, 0.001


def cookie_of_member(app: Flask) -> str:
    with app.app_context():
        fill_history(rounds=3000)
        fill_clubs(clubs=20, members=50, weeks=52)
    return found("([^;]+)", Visit(app).client.get("/today").headers["Set-Cookie"])


async def run(port: int, cookie: str) -> None:
    member, stranger = Connection(port), Golfer(port, RoundCode(Kind(), 0))
    member.cookie = cookie
    await stranger.sit_down()
    alone = median([await stranger.move() for _ in range(TIMES)])
    print(f"{'A move alone':16}{1000 * alone:.1f} ms")
    for title, path in PAGES.items():
        seconds = []
        for _ in range(TIMES):
            page = asyncio.ensure_future(member.get(path))
            await asyncio.sleep(HEAD_START_SECONDS)
            seconds.append(await stranger.move())
            await page
        print(f"{title:16}{1000 * median(seconds):.1f} ms, {median(seconds) / alone:.1f} ×")


def main() -> None:
    with new_app() as app:
        cookie = cookie_of_member(app)
        with LocalServer(app.config["SETTINGS"].data_dir, GOLF_WORKERS="1") as server:
            asyncio.run(run(server.port, cookie))


if __name__ == "__main__":
    main()
