"""A game as the columns of its row, and back."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from app.engine.code import RoundCode
from app.engine.game import Game, Hint
from app.engine.hole import Hole
from app.engine.position import DRAW, PLAYS, IllegalMove
from app.engine.round import HOLES, ClosedHole, Course, Round
from app.store.database import AnyRow

BETWEEN_HOLES = "/"


class UnreadableGame(Exception):
    """A row that holds no valid game. It is left exactly as it is, for a person to look at."""


@contextmanager
def decoding(game_id: int) -> Iterator[None]:
    try:
        yield
    except (
        AttributeError,
        IllegalMove,
        LookupError,
        OverflowError,
        TypeError,
        ValueError,
    ) as error:
        raise UnreadableGame(f"game {game_id} is unreadable: {error!r}") from error


def progress_columns(game: Game) -> dict[str, object]:
    """The columns that a move can change."""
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
    }


def read_game(row: AnyRow) -> Game:
    with decoding(row.id):
        round = _read_round(row)
        bests = read_numbers(row.bests)
        if not len(round.scores) <= len(bests) <= round.number:
            raise ValueError("the best scores do not match the holes played")
        hint = _read_hint(row.hint, round.hole)
        attempt, version, hints, undos = map(int, (row.attempt, row.version, row.hints, row.undos))
        return Game(round, attempt, version, bests, hint, hints, undos)


def _read_course(row: AnyRow) -> Course:
    shuffles = read_numbers(row.shuffles)
    if len(shuffles) != HOLES:
        raise ValueError("not one shuffle for each hole")
    return Course(RoundCode.parse(row.code), shuffles)


def _read_round(row: AnyRow) -> Round:
    course, scores, logs = (
        _read_course(row),
        read_numbers(row.scores),
        row.moves.split(BETWEEN_HOLES),
    )
    if len(scores) > HOLES or len(logs) != min(len(scores) + 1, HOLES):
        raise ValueError("the moves do not match the scores")
    if row.moves.strip(PLAYS + DRAW + BETWEEN_HOLES):
        raise ValueError("the moves hold something that is no move")
    hole = Hole.replay(course.tee(len(logs)), logs[-1], row.undone)
    hole.position.after(hole.undone)  # raises unless all of it can be redone
    return Round(course, tuple(map(ClosedHole, logs, scores)), hole)


def _read_hint(text: str, hole: Hole) -> Hint | None:
    if text == "":
        return None
    move, score = text.split()
    if move not in list(hole.position.legal_moves):
        raise ValueError("the hint is not a legal move")
    return Hint(move, int(score))


def write_numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def read_numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
