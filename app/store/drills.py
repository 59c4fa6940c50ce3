"""A player's drills: which to set next, and how each was tried. One is tried once a day at most."""

import logging
from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from app.engine.refusals import IllegalMove
from app.engine.rules import Rules
from app.play.drills import Drill, generated, name_of
from app.store import players
from app.store.database import AnyRow, fetch, fetch_one, now_ms, transaction
from app.store.tables import PLAYER_OF_DEVICE, drills

log = logging.getLogger(__name__)

_MINE = select(drills).where(drills.c.player_id == PLAYER_OF_DEVICE)


class Assigned(NamedTuple):
    drill: Drill
    is_own: bool = False  # it came from the player's own mistake
    tried_on: str = ""
    run: str = ""
    is_solved: bool = False

    def is_open(self, today: date) -> bool:
        return not self.is_solved and self.tried_on < today.isoformat()


def add_own(connection: Connection, player_id: int, found: Iterable[tuple[str, float]]) -> None:
    for text, cost in found:
        key = {"player_id": player_id, "name": name_of(text)}
        if not connection.execute(select(drills).filter_by(**key)).first():
            connection.execute(insert(drills).values(**key, drill=text, cost=cost))


def next_for(device: str, rules: Rules, today: date) -> Assigned | None:
    """One missed on an earlier day; or their own costliest; or a generated one, by their rules."""
    untried = drills.c.tried_on.is_(None)
    is_open = (drills.c.is_solved == 0) & (untried | (drills.c.tried_on < today.isoformat()))
    waiting = _MINE.where(is_open).order_by(
        untried, drills.c.cost.desc().nulls_last(), drills.c.name
    )
    for row in fetch(waiting.limit(10), device=device):
        if found := _read(row):
            return found
    tried = _MINE.with_only_columns(drills.c.name).where(drills.c.cost.is_(None))
    names = {row.name for row in fetch(tried, device=device)}
    fresh = [text for name, text in generated().items() if name not in names]
    text = min(fresh, key=lambda each: not each.startswith(rules), default=None)
    return Assigned(Drill.parse(text)) if text else None


def find(device: str, name: str) -> Assigned | None:
    if row := fetch_one(_MINE.where(drills.c.name == name), device=device):
        return _read(row)
    return Assigned(Drill.parse(generated()[name])) if name in generated() else None


def record(device: str, drill: Drill, run: str, today: date) -> None:
    """The day's first try stands."""
    day = today.isoformat()
    tried = {
        "tried_on": day,
        "tried_at": now_ms(),
        "run": run,
        "is_solved": int(drill.is_good(run)),
    }
    with transaction() as connection:
        key = {"player_id": players.find_or_create(connection, device).id, "name": drill.name}
        row = connection.execute(select(drills).filter_by(**key)).first()
        if row is None:
            connection.execute(insert(drills).values(**key, **tried, drill=drill.text))
        elif not row.is_solved and (row.tried_on or "") < day:
            connection.execute(update(drills).filter_by(**key).values(tried))


def tried_on(device: str, day: str) -> dict[str, bool]:
    """By name, in the order that they were tried, whether each was solved."""
    query = _MINE.where(drills.c.tried_on == day).order_by(drills.c.tried_at, drills.c.name)
    return {row.name: bool(row.is_solved) for row in fetch(query, device=device)}


def merge_players(connection: Connection, player_id: int, into: int) -> None:
    """Of a drill that both have, keep the one that is solved, or else was tried last."""
    both = select(drills.c.player_id, drills.c.name).where(
        drills.c.player_id.in_((player_id, into))
    )
    best_first = both.order_by(drills.c.is_solved.desc(), drills.c.tried_at.desc().nulls_last())
    kept = set()
    for row in connection.execute(best_first).all():
        if row.name in kept:
            connection.execute(delete(drills).filter_by(**row._asdict()))
        kept.add(row.name)
    connection.execute(update(drills).filter_by(player_id=player_id).values(player_id=into))


def stored(device: str) -> list[dict[str, Any]]:
    return [
        {column: value for column, value in row._asdict().items() if column != "player_id"}
        for row in fetch(_MINE.order_by(drills.c.name), device=device)
    ]


def _read(row: AnyRow) -> Assigned | None:
    try:
        drill, run = Drill.parse(str(row.drill)), str(row.run)
        drill.position.after(run)
    except (ValueError, IllegalMove) as error:
        log.error("Drill %s of player %s is unreadable: %s", row.name, row.player_id, error)
        return None
    return Assigned(drill, row.cost is not None, str(row.tried_on or ""), run, bool(row.is_solved))
