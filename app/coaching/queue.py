"""The database as the caddie's queue: each finished round is in it until it has been analysed.

Every worker has a thread that takes a game for one hole at a time. So a game that nobody is waiting
for soon gives way to one that is awaited, and whatever a restart cuts short is still in the queue.
"""

from collections.abc import Collection
from contextlib import suppress
from threading import Lock, Thread

from flask import Flask, current_app
from sqlalchemy import Select, func, select, update

from app.background.jobs import Busy
from app.background.process import CannotLoad
from app.coaching.models import add_own
from app.database import HOUR_MS, db, now_ms, outages, transaction
from app.database.model import Damaged
from app.models.games import IS_QUEUED, SavedGame
from app.web import jobs

AWAITED_MS = 30_000  # a game counts as awaited for so long after its player last asked
TAKEN_MS = 10_000  # after which another worker takes it that this one has died
PUT_OFF_MS = 24 * HOUR_MS  # for a game that cannot be analysed
# After one of these the work is still in the queue, for the next waking.
PASSING_FAULTS = (Busy, CannotLoad, *outages.ERRORS)


class Analyst:
    """A worker's thread for the queue. It runs only while there is work."""

    def __init__(self, app: Flask) -> None:
        self._app, self._lock = app, Lock()
        self._is_woken = False
        self._thread: Thread | None = None

    def wake(self) -> None:
        with self._lock:
            self._is_woken = True
            if not (self._thread and self._thread.is_alive()):
                self._thread = Thread(target=self._work, name="analysis", daemon=True)
                self._thread.start()

    def _work(self) -> None:
        while self._take_waking():
            with self._app.app_context(), suppress(*PASSING_FAULTS):
                while jobs.can_analyse() and (game_id := _take_next()):
                    _analyse_or_put_off(game_id)

    def _take_waking(self) -> bool:
        """Use up a waking if there has been one. If not, the thread is noted as ended."""
        with self._lock:
            was_woken, self._is_woken = self._is_woken, False
            if not was_woken:
                self._thread = None
            return was_woken


def init_app(app: Flask) -> None:
    app.extensions["analyst"] = Analyst(app)


def wake() -> None:
    current_app.extensions["analyst"].wake()


def note_awaited(games: Collection[SavedGame]) -> None:
    """Put these games ahead of those that nobody is waiting for."""
    if due := [each.id for each in games if (each.awaited_at or 0) < now_ms() - AWAITED_MS / 2]:
        with transaction():
            # One that has been analysed meanwhile leaves the queue again when it is next taken.
            db.session.execute(
                update(SavedGame).where(SavedGame.id.in_(due)).values(awaited_at=now_ms())
            )


def games_ahead_of(saved: SavedGame) -> int:
    """How many others that someone is waiting for come before this one."""
    ahead = _awaited().where(SavedGame.finished_at < saved.finished_at).order_by(None)
    return db.session.scalar(ahead.with_only_columns(func.count(SavedGame.id))) or 0


def _awaited() -> Select[int]:
    """The games that someone is waiting for, in the order in which they were finished."""
    query = select(SavedGame.id).where(SavedGame.awaited_at > now_ms() - AWAITED_MS)
    return query.order_by(SavedGame.finished_at)


def _next() -> int | None:
    """After the awaited games comes the latest, so that an old backlog holds up no new round."""
    is_free = func.coalesce(SavedGame.taken_until, 0) <= now_ms()
    rest = select(SavedGame.id).where(IS_QUEUED).order_by(SavedGame.finished_at.desc())
    found = (db.session.scalar(each.where(is_free).limit(1)) for each in (_awaited(), rest))
    return next(filter(None, found), None)


def _take_next() -> int | None:
    if _next() is None:  # an empty queue is seen without a write lock
        return None
    with transaction():
        if game_id := _next():
            _hold(game_id, TAKEN_MS)
    return game_id


def _hold(game_id: int, ms: int) -> None:
    db.session.execute(update(SavedGame).filter_by(id=game_id).values(taken_until=now_ms() + ms))


def _analyse_or_put_off(game_id: int) -> None:
    try:
        _analyse_next_hole(game_id)
    except PASSING_FAULTS:
        raise
    except Exception as fault:
        if not isinstance(fault, Damaged):  # which has logged itself
            current_app.logger.exception("The caddie could not analyse game %s", game_id)
        with transaction():
            _hold(game_id, PUT_OFF_MS)


def _analyse_next_hole(game_id: int) -> None:
    """Store one more hole's analysis, with its drills if the game counts, and release the game."""
    saved = db.session.get(SavedGame, game_id)
    if saved is None:  # its player has deleted their data
        return
    done = len(saved.checked().analyses)
    # The job has no rate limit: it takes a whole round to need one, and each is done once.
    job = None if saved.is_analysed else jobs.queue.submit(jobs.analysis_job(saved, done + 1))
    findings = job and jobs.wait_for(job)
    with transaction():
        if fresh := db.session.get(SavedGame, game_id):
            if findings and len(fresh.checked().analyses) == done:
                fresh.analyses += (findings.analysis,)
                add_own(fresh.player_id, findings.drills if fresh.counts else ())
            fresh.taken_until = None if fresh.is_analysed else 0
            fresh.awaited_at = None if fresh.is_analysed else fresh.awaited_at
