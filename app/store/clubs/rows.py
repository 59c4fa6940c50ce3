"""A club's values as rows, and back."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import time
from typing import Any

from sqlalchemy import Table

from app.engine.code import RoundCode
from app.engine.kinds import LENGTHS, Deals, Kind
from app.engine.rules import Rules
from app.play.clubs.club import Club, ClubRound, Options
from app.play.clubs.ledger import Ledger
from app.play.clubs.points import Tally
from app.play.clubs.schedule import Schedule, zone_names
from app.store import tables
from app.store.rows import Damage, column_types

Values = Mapping[str, Any]

log = logging.getLogger(__name__)


class UnreadableClub(Exception):
    """Its rows are left exactly as they are, for a person to look at."""


@contextmanager
def decoding(club_id: int) -> Iterator[None]:
    try:
        yield
    except (Damage, ValueError) as error:
        log.error("Club %s is unreadable: %s", club_id, error)
        raise UnreadableClub(club_id) from error


def checked(table: Table, values: Values) -> dict[str, Any]:
    """The table's own columns but the club's id. SQLite keeps anything in any column."""
    types = column_types(table)
    for name, allowed in types.items():
        if not isinstance(values[name], allowed):
            raise Damage(f"{table.name}.{name} holds the wrong kind of value")
    return {name: values[name] for name in types if name != "club_id"}


def read_club(values: Values, latest: ClubRound) -> Club:
    club = checked(tables.clubs, values)
    if club["holes"] not in LENGTHS or club["season_length"] < 0:
        raise Damage("a length is out of range")
    options = Options(
        kind=Kind(Rules(club["rules"]), Deals(club["deals"]), club["holes"]),
        schedule=_read_schedule(club["schedule"]),
        season_length=club["season_length"],
        counts_aided=bool(club["counts_aided"]),
        gives_head_starts=bool(club["gives_head_starts"]),
    )
    names = ("id", "token", "old_token", "name", "seed")
    return Club(**{name: club[name] for name in names}, options=options, latest=latest)


def _read_schedule(text: str) -> Schedule | None:
    if not text:
        return None
    weekday, clock, zone = text.split()
    if int(weekday) not in range(7) or zone not in zone_names():
        raise Damage(f"{text!r} is not a schedule")
    at = time.fromisoformat(clock)
    return Schedule(int(weekday), at.hour * 60 + at.minute, zone)


def read_round(values: Values) -> ClubRound:
    round = checked(tables.club_rounds, values)
    if not 0 <= (round["closes_at"] or 0) < 10**14:
        raise Damage("a deadline is out of range")
    round.update(code=RoundCode.parse(round["code"]), head_starts=_counts(round["head_starts"]))
    return ClubRound(**round)


def read_tally(values: Values) -> tuple[tuple[int, int], Tally]:
    row = checked(tables.club_tallies, values)
    return (row["season"], row["member"]), Tally(_counts(row["tally"]))


def _counts(text: str) -> dict[int, int]:
    found = json.loads(text)
    if not (isinstance(found, dict) and all(isinstance(each, int) for each in found.values())):
        raise Damage(f"{text!r} is not a table of numbers")
    return {int(key): value for key, value in found.items()}


def club_columns(club: Club) -> dict[str, object]:
    options, when = club.options, club.options.schedule
    return {
        "token": club.token,
        "old_token": club.old_token,
        "name": club.name,
        "seed": club.seed,
        "rules": options.kind.rules.value,
        "deals": options.kind.deals.value,
        "holes": options.kind.holes,
        "schedule": f"{when.weekday} {time(*divmod(when.minute, 60)):%H:%M} {when.zone}"
        if when
        else "",
        "season_length": options.season_length,
        "counts_aided": int(options.counts_aided),
        "gives_head_starts": int(options.gives_head_starts),
    }


def ledger_rows(ledger: Ledger) -> dict[Table, list[dict[str, Any]]]:
    """All but the club's own row, and without the club's id."""
    rounds = [
        each._asdict() | {"code": str(each.code), "head_starts": json.dumps(each.head_starts)}
        for each in (*ledger.closed, ledger.open_round)
    ]
    return {
        tables.club_rounds: rounds,
        tables.club_members: [each._asdict() for each in ledger.members.values()],
        tables.club_memberships: [each._asdict() for each in ledger.memberships.values()],
        tables.club_results: [each._asdict() for each in ledger.results],
        tables.club_tallies: [
            {"season": season, "member": member, "tally": json.dumps(tally)}
            for (season, member), tally in ledger.tallies.items()
        ],
    }
