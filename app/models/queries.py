"""Finding saved games."""

from collections.abc import Iterable

from sqlalchemy import BindParameter, Select, bindparam, inspect, select, union_all

from app.core.engine.code import RoundCode
from app.core.engine.round import Course
from app.database import db, now_ms
from app.database.model import Damaged, intact
from app.database.snapshots import once_per_snapshot
from app.models.games import IS_FINISHED, IS_UNTOUCHED, ROUND, SavedGame
from app.models.players import DEVICE, MY_ID, player_of

LAST_PLAYED_FIRST = SavedGame.played_at.desc(), SavedGame.id.desc()
LAST_FINISHED_FIRST = SavedGame.finished_at.desc(), SavedGame.id.desc()


class PracticeIsShut(Exception):
    """Playing this would show the stock of a hole that the attempt which counts has not closed.

    Joining two devices can leave such practice, and anyone can be sent a lone hole's address.
    """

    def __init__(self, code: RoundCode) -> None:
        self.code = code


def games_of(device: str | BindParameter[str]) -> Select[SavedGame]:
    return select(SavedGame).where(SavedGame.player_id == player_of(device))


def every(query: Select[SavedGame]) -> list[SavedGame]:
    return intact(db.session.scalars(query))


def exists(query: Select[SavedGame]) -> bool:
    return db.session.scalar(query.with_only_columns(SavedGame.id).limit(1)) is not None


_ONE = games_of(DEVICE).filter_by(code=ROUND, attempt=bindparam("attempt"))
_FOR_A_MOVE = _ONE.with_only_columns(
    *(each.label(name) for name, each in inspect(SavedGame).columns.items())
)


def find(device: str, code: RoundCode, attempt: int = 1) -> SavedGame | None:
    saved = db.session.scalar(_ONE, {"device": device, "code": code, "attempt": attempt})
    return saved and saved.checked()


def find_for_a_move(device: str, code: RoundCode, attempt: int) -> SavedGame | None:
    """Find a game without the session, which would add a tenth to the cost of a move."""
    with db.engine.connect() as connection:
        which = {"device": device, "code": code, "attempt": attempt}
        row = connection.execute(_FOR_A_MOVE, which).first()
    return SavedGame.for_a_move(row).checked() if row else None


def among(*parts: Select[SavedGame]) -> Select[SavedGame]:
    """The games of several queries in one statement. Each keeps its own order and limit."""
    ids = union_all(*(each.with_only_columns(SavedGame.id).subquery().select() for each in parts))
    return select(SavedGame).where(SavedGame.id.in_(ids))


# It has two parts, so that an index can pass over all but one of the finished games.
_LATEST = among(
    games_of(DEVICE).where(~IS_FINISHED).order_by(*LAST_PLAYED_FIRST).limit(1),
    games_of(DEVICE).where(IS_FINISHED).order_by(*LAST_FINISHED_FIRST).limit(1),
).order_by(*LAST_PLAYED_FIRST)


@once_per_snapshot
def latest(device: str) -> SavedGame | None:
    """The game that the player touched last."""
    found = [saved.checked() for saved in db.session.scalars(_LATEST, {"device": device})]
    return next(iter(found), None)


def last_played_at(device: str) -> int | None:
    try:
        saved = latest(device)
    except Damaged:
        return now_ms()  # so that they get the table, which says what has happened
    return saved.played_at if saved else None


def first_attempts(device: str, codes: Iterable[RoundCode]) -> list[SavedGame]:
    wanted = SavedGame.code.in_(list(codes))
    return every(games_of(device).where(wanted, SavedGame.counts, ~IS_UNTOUCHED))


_FINISHED_AMONG = (
    games_of(DEVICE)
    .where(SavedGame.code.in_(bindparam("codes", expanding=True)), SavedGame.counts, IS_FINISHED)
    .with_only_columns(SavedGame.code)
)


def finished_among(device: str, codes: Iterable[RoundCode]) -> set[RoundCode]:
    """Those of the rounds in which the player has finished the attempt that counts."""
    return set(db.session.scalars(_FINISHED_AMONG, {"device": device, "codes": list(codes)}))


def has_finished(device: str, code: RoundCode) -> bool:
    return bool(finished_among(device, [code]))


def last_attempt(device: str, code: RoundCode) -> SavedGame | None:
    latest_first = games_of(device).filter_by(code=code).order_by(SavedGame.attempt.desc())
    return next(iter(every(latest_first.limit(3))), None)


def upcoming_attempt(device: str, code: RoundCode) -> int:
    """The attempt that is in progress, or else the one that would be begun next."""
    last = last_attempt(device, code)
    return last.attempt + last.is_finished if last else 1


def is_shut(device: str, saved: SavedGame) -> bool:
    """Whether playing that game would show a stock that the attempt which counts has yet to."""
    if saved.code.kind.is_lone_hole:
        return course_with(device, saved.code) is None
    return not saved.counts and not has_finished(device, saved.code)


def course_with(device: str, lone_hole: RoundCode) -> Course | None:
    """The deal of a lone hole, once the first attempt at its course has closed that hole."""
    first, number = find(device, lone_hole.whole), lone_hole.number_in_whole(1)
    return first.course.lone_hole(number) if first and len(first.scores) >= number else None


def first_unplayed(device: str, codes: Iterable[RoundCode]) -> RoundCode:
    played = games_of(device).where(~IS_UNTOUCHED)
    return next(code for code in codes if not exists(played.filter_by(code=code)))


_COMPANY = (
    select(SavedGame.id)
    .filter_by(code=ROUND)
    .where(SavedGame.player_id.is_distinct_from(MY_ID), ~IS_UNTOUCHED)
    .limit(1)
)


def has_company(device: str, code: RoundCode) -> bool:
    """Whether anyone else has begun this round."""
    return db.session.scalar(_COMPANY, {"device": device, "code": code}) is not None
