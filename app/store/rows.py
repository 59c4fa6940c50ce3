"""A game as the columns of its row, and back. A damaged row is found, and logged, here."""

import json
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from sqlalchemy import Table, func

from app.caddie.notes import Mistake
from app.caddie.par import par
from app.caddie.reasons import Why
from app.engine.code import BadCode, RoundCode
from app.engine.game import Game, Hint
from app.engine.hole import Hole, longest_run
from app.engine.position import DRAW, PLAYS, UnknownMove
from app.engine.refusals import IllegalMove
from app.engine.round import ClosedHole, Course, Round
from app.play.study import Analysis
from app.store.database import AnyRow
from app.store.tables import games

BETWEEN_HOLES = "/"
UNTOUCHED = (games.c.version == 0) & (games.c.moves == "")
# For sorting unfinished games: `moves` has one separator for each closed hole.
HOLES_CLOSED = func.length(games.c.moves) - func.length(
    func.replace(games.c.moves, BETWEEN_HOLES, "")
)

R = TypeVar("R")
T = TypeVar("T")
log = logging.getLogger(__name__)


class Damage(Exception):
    """A stored value that this program would never have written."""


class UnreadableGame(Exception):
    """A row that holds no valid game. It is left exactly as it is, for a person to look at."""


@contextmanager
def decoding(game_id: int) -> Iterator[None]:
    # Only what bad data raises. Anything else is a bug, and must be seen as one.
    try:
        yield
    except (Damage, BadCode, IllegalMove, UnknownMove) as error:
        log.error("Game %s is unreadable: %s", game_id, error)
        raise UnreadableGame(game_id) from error


def readable(read: Callable[[R], T], rows: Iterable[R]) -> Iterator[T]:
    """What each row holds, passing over the damaged ones."""
    for row in rows:
        try:
            yield read(row)
        except UnreadableGame:
            continue


@cache
def column_types(table: Table) -> dict[str, tuple[type, ...]]:
    return {
        column.name: (column.type.python_type, *[type(None)] * bool(column.nullable))
        for column in table.columns
    }


_GAME_TYPES = column_types(games)


def check_types(row: AnyRow) -> None:
    """SQLite keeps anything in any column. The row must begin with a game's own."""
    for (name, allowed), value in zip(_GAME_TYPES.items(), row, strict=False):
        if not isinstance(value, allowed):
            raise Damage(f"{name} holds the wrong kind of value")


def progress_columns(game: Game) -> dict[str, object]:
    """The columns that a move can change."""
    if min(len(game.bests), len(game.pars)) < len(game.round.scores):
        raise ValueError("a hole has no best score or par: make moves with app.play.actions.apply")
    logs = [hole.moves for hole in game.round.closed]
    if not game.round.is_finished:
        logs.append(game.hole.moves)
    return {
        "version": game.version,
        "moves": BETWEEN_HOLES.join(logs),
        "undone": game.hole.undone,
        "scores": write_numbers(hole.score for hole in game.round.closed),
        "bests": write_numbers(game.bests),
        "hint": f"{game.hint.move} {game.hint.score}" if game.hint else "",
        "hints": game.hints,
        "undos": game.undos,
        "pars": write_numbers(game.pars),
        "hinted": " ".join(game.hinted),
        "wiped": " ".join(game.wiped),
        "aided": int(game.is_aided),
    }


def statistics_columns(
    code: RoundCode, closed: Sequence[ClosedHole], pars: Sequence[int]
) -> dict[str, object]:
    """The columns that change when a hole is closed."""
    columns: dict[str, object] = {"streak_day": code.day.toordinal() if code.day else None}
    if len(closed) < code.holes:
        return columns
    return columns | {
        "kind": f"{code.rules} {code.holes}",
        "to_par": sum(hole.score for hole in closed) - sum(pars),
        "holes_at_par": sum(hole.score <= par for hole, par in zip(closed, pars, strict=True)),
        "holes_cleared": sum(hole.score <= 0 for hole in closed),
        "longest_run": max(longest_run(hole.moves) for hole in closed),
    }


def read_game(row: AnyRow) -> Game:
    with decoding(row.id):
        check_types(row)
        round = read_round(row)
        bests = read_numbers(row.bests)
        if not len(round.scores) <= len(bests) <= round.number:
            raise Damage("the best scores do not match the holes played")
        hint = _read_hint(row.hint, round.hole)
        hinted, wiped = tuple(row.hinted.split()), tuple(row.wiped.split())
        if wiped:
            round.hole.start.after(wiped[-1])  # raises unless Undo can bring it back
        game = Game(round, row.attempt, row.version, bests, hint, row.hints, row.undos)
        pars = _read_pars(row, len(bests))
        return game._replace(pars=pars, is_aided=bool(row.aided), hinted=hinted, wiped=wiped)


def read_final_scores(code: object, scores: object) -> tuple[int, ...]:
    return read_numbers(scores, RoundCode.parse(str(code)).holes)


def _read_pars(row: AnyRow, holes: int) -> tuple[int, ...]:
    """The first so many. A game from before there were pars may lack them."""
    pars = read_numbers(row.pars)[:holes]
    if len(pars) == holes:
        return pars
    course = _read_course(row)
    missing = range(len(pars) + 1, min(holes, course.code.holes) + 1)
    return (*pars, *(par(course.tee(number)) for number in missing))


def read_analysis(row: AnyRow) -> tuple[Analysis, ...]:
    """For the holes that have been analysed so far."""
    try:
        return tuple(
            Analysis(float(lost), tuple(_read_mistake(*each) for each in mistakes))
            for lost, mistakes in json.loads(row.analysis or "[]")
        )
    except (TypeError, ValueError):
        raise Damage("the analysis is not a list of holes") from None


def _read_mistake(
    step: int, cost: float, better: str | None = None, why: str | None = None
) -> Mistake:
    if better and str.strip(better, PLAYS):
        raise Damage("the better run holds something that is no play")
    return Mistake(int(step), float(cost), better, Why(why) if why else None)


def read_closed_hole(game_id: int, game: Game, number: int) -> Hole:
    """Loading a game replays only the hole in play, so damage to another shows only here."""
    with decoding(game_id):
        return Hole.replay(game.round.course.tee(number), game.round.closed[number - 1].moves)


def _read_course(row: AnyRow) -> Course:
    code = RoundCode.parse(row.code)
    return Course(code, read_numbers(row.shuffles, code.holes))


def read_round(row: AnyRow) -> Round:
    course, scores, moves = _read_course(row), read_numbers(row.scores), row.moves
    logs = moves.split(BETWEEN_HOLES)
    holes = course.code.holes
    if len(scores) > holes or len(logs) != min(len(scores) + 1, holes):
        raise Damage("the moves do not match the scores")
    if moves.strip(PLAYS + DRAW + BETWEEN_HOLES):
        raise Damage("the moves hold something that is no move")
    hole = Hole.replay(course.tee(len(logs)), logs[-1], row.undone)
    if hole.undone:
        hole.position.after(hole.undone)  # raises unless all of it can be redone
    return Round(course, tuple(map(ClosedHole, logs, scores)), hole)


def _read_hint(text: str, hole: Hole) -> Hint | None:
    if text == "":
        return None
    move, _, score = text.partition(" ")
    if move not in list(hole.position.legal_moves):
        raise Damage("the hint is not a legal move")
    return Hint(move, *read_numbers(score, 1))


def write_numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def read_numbers(text: object, count: int | None = None) -> tuple[int, ...]:
    if not isinstance(text, str):
        raise Damage(f"{text!r} is not text")
    try:
        numbers = tuple(map(int, text.split()))
    except ValueError:
        raise Damage(f"{text!r} is not a list of numbers") from None
    if count not in (None, len(numbers)):
        raise Damage(f"{text!r} is not {count} numbers")
    return numbers
