"""What a player's finished first attempts add up to. The database does the adding, in an index."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from sqlalchemy import func, select, update

from app.engine.kinds import LENGTHS
from app.engine.round import Round
from app.engine.rules import Rules
from app.store.database import AnyRow, fetch, transaction
from app.store.rows import (
    check_types,
    decoding,
    read_numbers,
    read_round,
    readable,
    statistics_columns,
    write_numbers,
)
from app.store.tables import PLAYER_OF_DEVICE, games

CHARTED = 100  # the latest rounds; more would run together
COUNTED_AT_ONCE = 200

_IS_MINE = games.c.player_id == PLAYER_OF_DEVICE
# The range passes over a damaged value, which SQLite would add up with the rest.
_COUNTS = _IS_MINE & (games.c.attempt == 1) & games.c.to_par.between(-999, 999)
_KINDS = {f"{rules} {holes}": (rules, holes) for rules, holes in product(Rules, LENGTHS)}


class Statistics(NamedTuple):
    """Of rounds that can be compared with each other."""

    rules: Rules
    holes: int
    is_aided: bool
    rounds: int
    best: int  # this, the average and the latest are against par
    average: float
    latest: list[int]  # oldest first
    made_par: float  # this and the next are shares of the holes played
    cleared: float
    longest_run: int


def statistics(device: str) -> list[Statistics]:
    """The kind that was played last comes first."""
    figures = select(
        games.c.kind,
        games.c.aided,
        func.count().label("rounds"),
        func.min(games.c.to_par).label("best"),
        func.avg(games.c.to_par).label("average"),
        func.avg(games.c.holes_at_par).label("at_par"),
        func.avg(games.c.holes_cleared).label("cleared"),
        func.max(games.c.longest_run).label("longest_run"),
    )
    query = figures.where(_COUNTS).group_by(games.c.kind, games.c.aided)
    rows = fetch(query.order_by(func.max(games.c.finished_at).desc()), device=device)
    return [_statistics(device, row) for row in rows if row.kind in _KINDS]


def _statistics(device: str, row: AnyRow) -> Statistics:
    alike = select(games.c.to_par).where(_COUNTS).filter_by(kind=row.kind, aided=row.aided)
    latest = fetch(alike.order_by(games.c.finished_at.desc()).limit(CHARTED), device=device)
    rules, holes = _KINDS[row.kind]
    return Statistics(
        rules=rules,
        holes=holes,
        is_aided=bool(row.aided),
        rounds=row.rounds,
        best=row.best,
        average=float(row.average),
        latest=[to_par for (to_par,) in reversed(latest)],
        made_par=float(row.at_par) / holes,
        cleared=float(row.cleared) / holes,
        longest_run=row.longest_run,
    )


class Uncounted(NamedTuple):
    """A finished game from before there were pars, which the upgrade had no time to work out."""

    game_id: int
    round: Round
    pars: tuple[int, ...]


def uncounted(device: str) -> list[Uncounted]:
    """The latest ones."""
    query = select(games).where(_IS_MINE, games.c.kind.is_(None), games.c.finished_at.is_not(None))
    rows = fetch(query.order_by(games.c.finished_at.desc()).limit(COUNTED_AT_ONCE), device=device)
    return [each for each in readable(_uncounted, rows) if each.round.is_finished]


def _uncounted(row: AnyRow) -> Uncounted:
    with decoding(row.id):
        check_types(row)
        return Uncounted(row.id, read_round(row), read_numbers(row.pars))


def count(with_pars: Sequence[Uncounted]) -> None:
    with transaction() as connection:
        for game_id, round, pars in with_pars:
            columns = statistics_columns(round.course.code, round.closed, pars)
            columns["pars"] = write_numbers(pars)
            connection.execute(update(games).filter_by(id=game_id).values(columns))
