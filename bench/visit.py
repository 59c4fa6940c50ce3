"""One visit by the player of `bench.lives`, to every page and with every kind of press."""

import threading
import time
from collections import defaultdict
from html import unescape
from typing import Any

from flask import Flask
from sqlalchemy import delete, event, func, select

from app.clubs.models import my_weeks
from app.clubs.models.rounds import Result
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.database import db, transaction
from app.leaderboard.digests import digests
from app.models.games import SavedGame
from app.models.players import player_of
from bench.golfer import found
from bench.lives import DEVICE, SHARED, club_token, daily, played, today

HTMX = {"HX-Request": "true"}
PAGES = {
    "Today": "/today",
    "Your rounds": "/rounds",
    "The tour": "/tour",
    "The weeks": "/weeks",
    "Prizes": "/prizes",
    "Looks": "/settings/looks",
    "Drills": "/drills",
    "Clubs": "/clubs",
    "Other devices": "/transfer",
    "Delete my data": "/me/delete",
    "Help": "/help",
    "The front page": "/",
}
CLUB_PAGES = {"": "", ": a week": "/weeks/1", ": its season": "/seasons/1", ": managing": "/manage"}


class Visit:
    """It notes the processor time and the statements of each request, under the request's title."""

    def __init__(self, app: Flask) -> None:
        self.app, self.client = app, app.test_client()
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.statements: dict[str, list[str]] = {}  # of the request that ran the most
        self._running: list[str] = []
        with self.client.session_transaction() as session:
            session.update(device=DEVICE, taught=True)
        with app.app_context():
            event.listen(db.engine, "before_cursor_execute", self._note)
            self.last_game = db.session.scalar(select(func.max(SavedGame.id))) or 0
            self.weeks = [each.week.round for each in my_weeks.open_weeks(DEVICE)]
        self.token = found(r'name="csrf_token" value="(.*?)"', self.client.get("/clubs").text)

    def _note(self, _connection: object, _cursor: object, statement: str, *_rest: object) -> None:
        is_ours = threading.current_thread() is threading.main_thread()
        if is_ours and not statement.startswith("BEGIN"):
            self._running.append(statement)

    def request(self, title: str, path: str, **options: Any) -> str:
        digests.cache_clear()  # or it would depend on the clock whether this request reads one
        self._running, began = [], time.thread_time()
        response = self.client.open(path, **options)
        self.seconds[title].append(time.thread_time() - began)
        self.statements[title] = max(self.statements.get(title, []), self._running[:], key=len)
        assert response.status_code < 400, f"{title}: {response.status}"
        return response.text

    def post(self, title: str, path: str, **fields: object) -> str:
        form = {"csrf_token": self.token, "attempt": 1} | fields
        return self.request(title, path, method="POST", data=form, headers=HTMX)

    def make(self) -> None:
        self.play("The daily", daily())
        self.play("A shared round", SHARED)
        self.play("A quick deal", RoundCode(Kind(holes=1), 10**6))
        self.play("This week's course", RoundCode.of_week(today()))
        if self.weeks:
            self.play("A club's week", self.weeks[0].code)
            for title, path in CLUB_PAGES.items():
                self.request(f"A club{title}", f"/c/{club_token(0)}{path}")
        for title, path in PAGES.items():
            self.request(title, path)
        self.request("A review", f"/r/{daily()}/review/1")
        self.forget_what_was_played()

    def play(self, title: str, code: RoundCode) -> None:
        path, version = f"/r/{code}", 0
        self.request(f"{title}: its table", path)
        for hole in played(code, code.holes).round.closed:
            presses = [*hole.moves.replace("d", " draw ").split(), "next"]
            first, second, *middle, last, closing = (
                each for run in presses for each in (run if run.isdigit() else [run])
            )
            for kind, sent in (
                ("a hole's first move", [first]),
                ("a move", [second]),
                ("many moves at once", middle[: len(middle) // 2]),
                ("many moves at once", middle[len(middle) // 2 :]),
                ("a hole's last move", [last]),
                ("closing a hole", [closing]),
            ):
                self.post(f"{title}: {kind}", path, version=version, presses=" ".join(sent))
                version += len(sent)
            self.request(f"{title}: the friends' poll", f"{path}/rivals", headers=HTMX)
        self.look_at_result(title, path)

    def look_at_result(self, title: str, path: str) -> None:
        self.client.post(f"{path}/analysis", data={"csrf_token": self.token})
        live = found(r'id="board" hx-get="(.*?)"', self.request(f"{title}: its summary", path))
        if live:
            stale = unescape(live).replace("seen=", "seen=stale")
            self.request(f"{title}: its live leaderboard", stale, headers=HTMX)
        self.request(f"{title}: hole by hole", f"{path}/leaderboard")

    def forget_what_was_played(self) -> None:
        """The visit can then be made again."""
        with self.app.app_context(), transaction():
            db.session.execute(delete(SavedGame).where(SavedGame.id > self.last_game))
            for week in self.weeks[:1]:
                theirs = delete(Result).filter_by(club_id=week.club_id, round_number=week.number)
                db.session.execute(theirs.filter_by(player_id=player_of(DEVICE)))
