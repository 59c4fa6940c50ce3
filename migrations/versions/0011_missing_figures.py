"""Games from earlier releases get the pars, figures and advice that they lack."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from functools import cache
from typing import Any

import click
import sqlalchemy as sa
from alembic import op

from app.background.process import CannotLoad, Job, Process
from app.core.caddie.par import par
from app.core.engine.code import RoundCode
from app.core.engine.position import Position
from app.core.engine.refusals import IllegalMove
from app.core.engine.round import tee

revision = "0011"
down_revision = "0010"

REPORT_SECONDS = 5
DAMAGE = (IllegalMove, TypeError, ValueError)  # a damaged row is left as it is


def upgrade() -> None:
    for game in _games("kind IS NULL AND bests <> ''", "Working out pars"):
        with suppress(*DAMAGE):
            _update(game, _figures(game))
    with ExitStack() as started:
        caddie = cache(lambda: started.enter_context(closing(Process())))
        for game in _games("analysis <> ''", "Adding advice"):
            with suppress(*DAMAGE):
                _update(game, {"analysis": json.dumps(list(_with_advice(game, caddie)))})
    op.drop_index("ix_games_uncounted", "games")


def _games(which: str, doing: str) -> Iterator[Any]:
    ids = op.get_bind().scalars(sa.text(f"SELECT id FROM games WHERE {which}")).all()
    reported = time.monotonic()
    for done, id in enumerate(ids):
        if time.monotonic() - reported > REPORT_SECONDS:
            click.echo(f"{doing}: {done:,} of {len(ids):,} games", err=True)
            reported = time.monotonic()
        yield op.get_bind().execute(sa.text("SELECT * FROM games WHERE id = :id"), {"id": id}).one()


def _update(game: Any, columns: dict[str, object]) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in columns)
    update = sa.text(f"UPDATE games SET {changes} WHERE id = :id")
    op.get_bind().execute(update, columns | {"id": game.id})


def _numbers(text: object) -> list[int]:
    return list(map(int, str(text).split()))


def _tees(game: Any) -> list[Position]:
    code, shuffles = RoundCode.parse(str(game.code)), _numbers(game.shuffles)
    return [tee(code, *hole) for hole in enumerate(shuffles, start=1)]


def _figures(game: Any) -> dict[str, object]:
    code, scores, pars = RoundCode.parse(str(game.code)), _numbers(game.scores), _numbers(game.pars)
    pars += map(par, _tees(game)[len(pars) : len(_numbers(game.bests))])
    columns: dict[str, object] = {"pars": " ".join(map(str, pars))}
    if scores and code.day:
        columns["streak_day"] = code.day.toordinal()
    if len(scores) != code.holes or max(map(abs, scores + pars)) >= 100:
        return columns
    return columns | {
        "kind": f"{code.rules} {code.holes}",
        "to_par": sum(scores) - sum(pars),
        "holes_at_par": sum(score <= par for score, par in zip(scores, pars, strict=True)),
        "holes_cleared": sum(score <= 0 for score in scores),
        "longest_run": max(map(len, str(game.moves).replace("/", "d").split("d"))),
    }


def _with_advice(game: Any, caddie: Callable[[], Process]) -> Iterator[tuple[float, object]]:
    """Each hole keeps the cards that it lost, which the handicap is made of."""
    holes = zip(json.loads(game.analysis), _tees(game), str(game.moves).split("/"), strict=False)
    for (lost, mistakes), start, moves in holes:
        if any(len(mistake) == 2 for mistake in mistakes):  # a step and a cost alone
            job, mistakes = Job("app.core.caddie.analyser:analyse", (start, moves)), []
            with suppress(CannotLoad):
                mistakes = caddie().run(job).analysis.mistakes
        yield lost, mistakes
