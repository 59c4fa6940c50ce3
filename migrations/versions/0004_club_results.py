"""A club's rounds, members and results as rows of their own; and recovery links.

The results are worked out here for the last time, by the rules of schema 0003.
"""

import json
import time
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import count
from typing import Any

import sqlalchemy as sa
from alembic import op

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.rules import Rules

revision = "0004"
down_revision = "0003"

WEEK_MS = 7 * 24 * 60 * 60 * 1000

Row = dict[str, Any]

# The rules for points and names as they stood. A later change to them must not alter old results.
POINTS = (10, 7, 5, 4, 3, 2)
ADJECTIVES = """Amber Bold Brave Breezy Bright Calm Cheery Clever Dapper Eager Fair Gentle Golden
    Happy Jolly Keen Kind Lively Lucky Merry Misty Nimble Patient Plucky Quiet Rosy Sandy Snappy
    Steady Sunny Witty""".split()  # noqa: SIM905
ANIMALS = """Albatross Badger Beaver Condor Crane Curlew Deer Dove Eagle Falcon Finch Fox Hare
    Hedgehog Heron Kestrel Lark Lynx Magpie Marten Newt Osprey Otter Owl Plover Puffin Robin Seal
    Sparrow Squirrel Swan Wren""".split()  # noqa: SIM905


def round_points(scores: dict[int, int]) -> dict[int, int]:
    places = {member: sorted(scores.values()).index(score) for member, score in scores.items()}
    return {member: POINTS[at] if at < len(POINTS) else 1 for member, at in places.items()}


def generated_name(id: int) -> str:
    return f"{ADJECTIVES[id * 7 % len(ADJECTIVES)]} {ANIMALS[id * 13 % len(ANIMALS)]}"


def name_key(name: str) -> str:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return "".join(c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")


def upgrade() -> None:
    op.add_column("transfers", _column("is_lasting", server_default="0"))
    for name, default in (("old_token", ""), ("deals", "any"), ("schedule", "")):
        op.add_column("clubs", _column(name, sa.Text, server_default=default))
    for name, default in (("holes", "9"), ("season_length", "0"), ("gives_head_starts", "0")):
        op.add_column("clubs", _column(name, server_default=default))
    op.create_index("ix_clubs_old_token", "clubs", ["old_token"])
    tables = _create_tables()
    for club in _select("SELECT * FROM clubs"):
        for name, rows in _records(club).items():
            op.bulk_insert(tables[name], [row | {"club_id": club.id} for row in rows])
    op.drop_table("members")
    for name in ("weekly_since", "openings", "season_from"):
        op.drop_column("clubs", name)


def _create_tables() -> dict[str, sa.Table]:
    def table(name: str, key: list[str], *columns: sa.Column[Any]) -> sa.Table:
        club = sa.ForeignKey("clubs.id", name=f"fk_{name}_club_id", ondelete="CASCADE")
        primary = sa.PrimaryKeyConstraint("club_id", *key, name=f"pk_{name}")
        return op.create_table(name, _column("club_id", sa.Integer, club), *columns, primary)

    def player(name: str, ondelete: str) -> sa.Column[int]:
        key = sa.ForeignKey("players.id", name=f"fk_{name}_player_id", ondelete=ondelete)
        return sa.Column("player_id", sa.Integer, key, nullable=ondelete == "SET NULL")

    created = [
        table(
            "club_rounds",
            ["number"],
            *map(_column, ("number", "season", "week")),
            _column("code", sa.Text),
            _column("counts_aided"),
            sa.Column("closes_at", sa.BigInteger),
            _column("head_starts", sa.Text),
        ),
        table(
            "club_members",
            ["number"],
            _column("number"),
            sa.Column("name", sa.Text),
            _column("joined_at", sa.BigInteger),
            _column("is_organiser"),
            sa.Column("left_at", sa.BigInteger),
            _column("is_removed"),
        ),
        table(
            "club_memberships",
            ["player_id"],
            player("club_memberships", "CASCADE"),
            _column("member"),
            sa.Column("claimed_at", sa.BigInteger),
            _column("is_confirmed"),
        ),
        table(
            "club_results",
            ["round", "entrant"],
            *map(_column, ("round", "season", "entrant", "member")),
            player("club_results", "SET NULL"),
            *map(_column, ("total", "head_start", "is_aided")),
            _column("handed_in_at", sa.BigInteger),
            sa.Column("points", sa.Integer),
        ),
        table(
            "club_tallies",
            ["season", "member"],
            *map(_column, ("season", "member")),
            _column("tally", sa.Text),
        ),
    ]
    op.create_index("ix_club_rounds_code", "club_rounds", ["code"])
    for name in ("club_memberships", "club_results"):
        op.create_index(f"ix_{name}_player_id", name, ["player_id"])
    return {each.name: each for each in created}


def _column(name: str, kind: Any = sa.Integer, *keys: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *keys, nullable=False, **options)


def _select(query: str, **parameters: object) -> Sequence[sa.Row[Any]]:
    return op.get_bind().execute(sa.text(query), parameters).all()


def _records(club: sa.Row[Any]) -> dict[str, list[Row]]:
    people = _select(
        "SELECT * FROM members JOIN players ON id = player_id WHERE club_id = :club "
        "ORDER BY joined_at, id",
        club=club.id,
    )
    records = {
        "club_members": list(_members(people)),
        "club_memberships": [
            {"player_id": person.id, "member": number, "is_confirmed": 1}
            for number, person in enumerate(people, start=1)
        ],
    }
    try:
        rounds = _rounds(club)
        results = [result for round in rounds for result in _results(club, round, people, rounds)]
    except (TypeError, ValueError, IndexError):
        # Without rounds the club stays unreadable. Its damaged values move to a column that stays.
        _set_schedule(
            club, f"damaged: {club.weekly_since!r} {club.openings!r} {club.season_from!r}"
        )
        return records
    if club.weekly_since:
        deadline = datetime.fromtimestamp(rounds[-1]["closes_at"] / 1000, UTC)
        _set_schedule(club, f"{deadline.weekday()} {deadline:%H:%M} UTC")
    return records | {
        "club_rounds": rounds,
        "club_results": results,
        "club_tallies": _tallies(results),
    }


def _set_schedule(club: sa.Row[Any], schedule: str) -> None:
    update = sa.text("UPDATE clubs SET schedule = :schedule WHERE id = :id")
    op.get_bind().execute(update, {"schedule": schedule, "id": club.id})


def _members(people: Sequence[sa.Row[Any]]) -> Iterator[Row]:
    """A name that is in use already gains a number."""
    taken = set()
    for number, person in enumerate(people, start=1):
        wanted = str(person.name or generated_name(person.id))
        names = (wanted if n == 1 else f"{wanted} ({n})" for n in count(1))
        name = next(name for name in names if name_key(name) not in taken)
        taken.add(name_key(name))
        yield {
            "number": number,
            "name": name,
            "joined_at": person.joined_at,
            "is_organiser": int(bool(person.organiser)),
            "is_removed": 0,
        }


def _rounds(club: sa.Row[Any]) -> list[Row]:
    """Only the present season's start was stored, so all rounds before it become one season."""
    openings = list(map(int, str(club.openings).split()))
    deadline = club.weekly_since and max(club.weekly_since, openings[-1]) + WEEK_MS
    while deadline and deadline <= time.time() * 1000:
        openings.append(deadline)
        deadline += WEEK_MS
    return [
        {
            "number": number,
            "season": 2 if number >= club.season_from > 1 else 1,
            "week": number if number < club.season_from else number - club.season_from + 1,
            "code": str(RoundCode.from_hash(f"club:{club.seed}:{number}", Kind(Rules(club.rules)))),
            "counts_aided": club.counts_aided,
            "closes_at": closes_at,
            "head_starts": "{}",
        }
        for number, closes_at in enumerate([*openings[1:], deadline], start=1)
    ]


def _results(
    club: sa.Row[Any], round: Row, people: Sequence[sa.Row[Any]], rounds: list[Row]
) -> list[Row]:
    numbers, is_open = (
        {person.id: n for n, person in enumerate(people, start=1)},
        round is rounds[-1],
    )
    games = _select(
        "SELECT games.player_id, total, aided, finished_at, joined_at FROM games JOIN members "
        "ON members.player_id = games.player_id AND club_id = :club WHERE code = :code "
        "AND attempt = 1 AND total IS NOT NULL",
        club=club.id,
        code=round["code"],
    )
    results = [
        {
            "round": round["number"],
            "season": round["season"],
            "entrant": numbers[game.player_id],
            "member": numbers[game.player_id],
            "player_id": game.player_id,
            "total": game.total,
            "head_start": 0,
            "is_aided": game.aided,
            "handed_in_at": max(game.finished_at, game.joined_at),
        }
        for game in games
        if all(isinstance(value, int) for value in game)
        and (is_open or max(game.finished_at, game.joined_at) < round["closes_at"])
    ]
    counting = (each for each in results if club.counts_aided or not each["is_aided"])
    points = {} if is_open else round_points({each["member"]: each["total"] for each in counting})
    return [each | {"points": points.get(each["member"])} for each in results]


def _tallies(results: list[Row]) -> list[Row]:
    tallies = defaultdict[tuple[int, int], Counter[int]](Counter)
    for result in results:
        if result["points"]:
            tallies[result["season"], result["member"]][result["points"]] += 1
    return [
        {"season": season, "member": member, "tally": json.dumps(tally)}
        for (season, member), tally in tallies.items()
    ]
