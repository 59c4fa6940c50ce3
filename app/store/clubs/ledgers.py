"""Loading a club's ledger, and changing it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, update

from app.play.clubs.club import MAX_SEASON_LENGTH, RECENT
from app.play.clubs.ledger import Finish, Ledger, Member, Membership, Result
from app.store.clubs import rows
from app.store.database import now_ms, read_snapshot, transaction
from app.store.rows import Damage
from app.store.tables import (
    club_members,
    club_memberships,
    club_results,
    club_rounds,
    club_tallies,
    clubs,
    games,
)


class NoSuchClub(Exception):
    pass


@dataclass
class Edit:
    """Put the changed ledger in place of `ledger`, and it is saved when the block ends."""

    ledger: Ledger
    now: int
    connection: Connection


def read(token: str, season: int | None = None) -> Ledger:
    """As it stands now: with the recent rounds, or with those of one season."""
    with read_snapshot() as connection:
        return _load(connection, clubs.c.token == token, season=season).at(now_ms())


@contextmanager
def editing(token: str, with_history_of: Collection[int] = ()) -> Iterator[Edit]:
    """By the link before the last renewal too, since a page may have been left open on that."""
    linked = (clubs.c.token == token) | (clubs.c.old_token == token)
    if not token:
        raise NoSuchClub
    with transaction() as connection, editing_in(connection, linked, with_history_of) as edit:
        yield edit


@contextmanager
def editing_in(
    connection: Connection, which: ColumnElement[bool], with_history_of: Collection[int] = ()
) -> Iterator[Edit]:
    """Every edit first closes the rounds that are due, and ends by handing in any new scores."""
    stored, now = _load(connection, which, members=with_history_of), now_ms()
    edit = Edit(stored.at(now), now, connection)
    yield edit
    if edit.ledger.present:  # or else the club has been closed, or its last member has left
        _save(connection, stored, edit.ledger.with_finishes(_finishes(edit), now))
    else:
        connection.execute(delete(clubs).filter_by(id=stored.club.id))


def _load(
    connection: Connection,
    which: ColumnElement[bool],
    season: int | None = None,
    members: Collection[int] = (),
) -> Ledger:
    found = connection.execute(select(clubs).where(which)).mappings().first()
    if found is None:
        raise NoSuchClub

    def of_club(table: Table, *where: ColumnElement[bool], latest: int | None = None) -> list[Any]:
        query = select(table).where(table.c.club_id == found["id"], *where)
        query = query.order_by(*(key.desc() for key in table.primary_key)).limit(latest)
        return list(connection.execute(query).mappings())[::-1]

    def values(table: Table, *where: ColumnElement[bool]) -> list[dict[str, Any]]:
        return [rows.checked(table, each) for each in of_club(table, *where)]

    with rows.decoding(found["id"]):
        shown = of_club(club_rounds, latest=RECENT + 1)
        if season is not None:
            shown += of_club(club_rounds, club_rounds.c.season == season, latest=MAX_SEASON_LENGTH)
        rounds = {each.number: each for each in map(rows.read_round, shown)}
        if not rounds:
            raise Damage("it has no round")
        *closed, latest = (rounds[number] for number in sorted(rounds))
        seasons = (latest.season - 1, latest.season, season or 0)
        results = values(club_results, club_results.c.round.in_(rounds))
        tallies = of_club(club_tallies, club_tallies.c.season.in_(seasons))
        if members:
            results += values(
                club_results,
                club_results.c.member.in_(members),
                club_results.c.round.not_in(rounds),
            )
            tallies += of_club(club_tallies, club_tallies.c.member.in_(members))
        ledger = Ledger(
            club=rows.read_club(dict(found), latest),
            closed=tuple(closed),
            members={each["number"]: Member(**each) for each in values(club_members)},
            memberships={
                each["player_id"]: Membership(**each) for each in values(club_memberships)
            },
            results=tuple(Result(**each) for each in results),
            tallies=dict(map(rows.read_tally, tallies)),
        )
        named = {each.member for each in ledger.results} | {member for _, member in ledger.tallies}
        named |= {each.member for each in ledger.memberships.values()}
        if not (ledger.present and named <= set(ledger.members)):
            raise Damage("a member is missing")
        return ledger


def _finishes(edit: Edit) -> list[Finish]:
    query = (
        select(games.c.player_id, games.c.total, games.c.aided)
        .filter_by(code=str(edit.ledger.open_round.code), attempt=1)
        .where(games.c.player_id.in_(edit.ledger.memberships))
        .order_by(games.c.finished_at)
    )
    found = edit.connection.execute(query)
    # A game has no total while it is unfinished, and none to trust if its row is damaged.
    return [Finish(id, total, bool(aided)) for id, total, aided in found if isinstance(total, int)]


def _save(connection: Connection, before: Ledger, after: Ledger) -> None:
    club_id, old = before.club.id, rows.ledger_rows(before)
    if (columns := rows.club_columns(after.club)) != rows.club_columns(before.club):
        connection.execute(update(clubs).filter_by(id=club_id).values(columns))
    for table, new in rows.ledger_rows(after).items():
        save_rows(connection, table, club_id, old[table], new)


def save_rows(
    connection: Connection,
    table: Table,
    club_id: int,
    before: list[dict[str, Any]],
    after: list[dict[str, Any]],
) -> None:
    """Delete the rows that have changed or gone, and insert those that have changed or come."""
    old, new = ({tuple(row.items()) for row in each} for each in (before, after))
    for row in map(dict, old - new):
        key = {column.name: row.get(column.name, club_id) for column in table.primary_key}
        connection.execute(delete(table).filter_by(**key))
    if added := new - old:
        # PostgreSQL takes no boolean for an integer column.
        values = [{n: int(v) if isinstance(v, bool) else v for n, v in row} for row in added]
        connection.execute(insert(table).values(club_id=club_id), values)
