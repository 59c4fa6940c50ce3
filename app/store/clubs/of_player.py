"""A player's clubs: reading them cheaply, and the changes to a player that reach into each."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, exists, func, select, update

from app.engine.code import RoundCode
from app.play.clubs import roster
from app.play.clubs.club import MAX_CLUBS, Club, ClubRound
from app.play.clubs.roster import ClubRefusal, NameTaken
from app.play.names import Player
from app.store.clubs import rows
from app.store.clubs.ledgers import Edit, editing_in
from app.store.clubs.rows import UnreadableClub
from app.store.database import AnyRow, checkpoint, fetch, now_ms, transaction
from app.store.tables import (
    PLAYER_OF_DEVICE,
    club_members,
    club_memberships,
    club_results,
    club_rounds,
    clubs,
    games,
)


class MyClub(NamedTuple):
    club: Club
    round: ClubRound  # the open one
    is_waiting: bool  # for the player to finish that round


class RoundInClub(NamedTuple):
    club: Club
    round: ClubRound


_EARLIER = club_rounds.alias()
_LATEST = select(func.max(_EARLIER.c.number)).where(_EARLIER.c.club_id == clubs.c.id)
_CLUBS = select(
    clubs, *(column.label(f"round_{column.name}") for column in club_rounds.c)
).join_from(
    clubs,
    club_rounds,
    (club_rounds.c.club_id == clubs.c.id) & (club_rounds.c.number == _LATEST.scalar_subquery()),
)
_HELD_PLACE = (club_members.c.club_id == club_memberships.c.club_id) & (
    club_members.c.number == club_memberships.c.member
)
_PRESENT = club_memberships.join(club_members, _HELD_PLACE & club_members.c.left_at.is_(None))
_IS_MINE = club_memberships.c.player_id == PLAYER_OF_DEVICE
_HANDED_IN = exists().where(
    club_results.c.club_id == clubs.c.id,
    club_results.c.round == club_rounds.c.number,
    club_results.c.member == club_members.c.number,
)
_MINE = (
    _CLUBS.add_columns(_HANDED_IN.label("has_handed_in"))
    .join(_PRESENT, club_memberships.c.club_id == clubs.c.id)
    .where(_IS_MINE)
    .order_by(club_members.c.joined_at)
)


def my_clubs(device: str) -> list[MyClub]:
    found = [
        (club, club.current(now_ms()), row) for club, row in _readable(fetch(_MINE, device=device))
    ]
    finished = select(games.c.code).where(
        games.c.player_id == PLAYER_OF_DEVICE,
        games.c.code.in_([str(round.code) for _, round, _ in found]),
        games.c.finished_at.is_not(None),
    )
    done = {row.code for row in fetch(finished, device=device)} if found else set()
    return [
        MyClub(
            club,
            round,
            not (str(round.code) in done or (round == club.latest and row.has_handed_in)),
        )
        for club, round, row in found
    ]


def round_in_club(device: str, code: RoundCode) -> RoundInClub | None:
    return rounds_in_clubs(device, [code]).get(code)


def rounds_in_clubs(device: str, codes: Collection[RoundCode]) -> dict[RoundCode, RoundInClub]:
    """Those of the rounds that are, or were, rounds of the player's clubs."""
    by_id = {club.id: club for club, _ in _readable(fetch(_MINE, device=device))}
    found = [RoundInClub(club, due) for club in by_id.values() for due in club.rounds_due(now_ms())]
    stored = select(club_rounds).where(club_rounds.c.code.in_(map(str, codes)))
    for row in fetch(stored) if by_id else ():
        with suppress(UnreadableClub), rows.decoding(row.club_id):
            if club := by_id.get(row.club_id):
                found.append(RoundInClub(club, rows.read_round(row._asdict())))
    return {each.round.code: each for each in found if each.round.code in codes}


def find(token: str) -> Club | None:
    return next((club for club, _ in _readable(fetch(_CLUBS.where(clubs.c.token == token)))), None)


def open_codes() -> set[RoundCode]:
    return {club.current(now_ms()).code for club, _ in _readable(fetch(_CLUBS))}


def stored(device: str) -> list[dict[str, Any]]:
    """For the player's download."""
    shown = (clubs.c.id, clubs.c.name, clubs.c.token, clubs.c.rules, club_members.c.joined_at)
    query = select(*shown, club_members.c.name.label("member_name")).select_from(
        _PRESENT.join(clubs, clubs.c.id == club_members.c.club_id)
    )
    scores = (club_results.c[name] for name in ("club_id", "round", "season", "total", "points"))
    results = fetch(
        select(*scores).where(club_results.c.player_id == PLAYER_OF_DEVICE), device=device
    )
    return [
        club._asdict()
        | {"results": [each._asdict() for each in results if each.club_id == club.id]}
        for club in fetch(query.where(_IS_MINE).order_by(club_members.c.joined_at), device=device)
    ]


def ensure_below_limit(connection: Connection, player_id: int, joining: int = 0) -> None:
    others = (club_memberships.c.player_id == player_id) & (club_members.c.club_id != joining)
    if (
        connection.scalar(select(func.count()).select_from(_PRESENT).where(others)) or 0
    ) >= MAX_CLUBS:
        raise ClubRefusal("You can be in up to %(most)s clubs. Leave one first.", most=MAX_CLUBS)


def hand_in(connection: Connection, device: str, code: RoundCode) -> None:
    """In the transaction of the move that finished this round."""
    for club, _ in _readable(connection.execute(_MINE, {"device": device}).all()):
        if club.current(now_ms()).code == code:
            with suppress(UnreadableClub), editing_in(connection, clubs.c.id == club.id):
                pass  # every edit hands in what has been finished


def withdraw(connection: Connection, player_id: int, code: RoundCode) -> None:
    """Take back the player's score in this round, if it is still open."""
    for edit in _editing_each(connection, player_id):
        if edit.ledger.open_round.code == code:
            edit.ledger = edit.ledger.without_open_result(player_id)


def rename(player: Player) -> list[str]:
    """Use the player's name in all their clubs. Returns the clubs in which it is taken."""
    refused = []
    with transaction() as connection:
        for edit in _editing_each(connection, player.id):
            if member := edit.ledger.member_of(player.id):
                try:
                    edit.ledger = roster.rename(edit.ledger, member, player.shown_name)
                except NameTaken:
                    refused.append(edit.ledger.club.name)
    checkpoint()
    return refused


def remove_name(connection: Connection, name: str) -> int:
    named = connection.execute(select(club_members).filter_by(name=name)).all()
    for row in named:
        member = update(club_members).filter_by(club_id=row.club_id, number=row.number)
        connection.execute(member.values(name=Player(row.number, None).given_name))
    return len(named)


def merge_players(connection: Connection, player_id: int, into: int) -> None:
    for edit in _editing_each(connection, player_id, into):
        edit.ledger = roster.merge_players(edit.ledger, player_id, into)


def forget(connection: Connection, player_id: int) -> None:
    """Empty each place that only this player holds. In plain SQL, so that damage cannot stop it."""
    holders = select(club_memberships).where(_HELD_PLACE, club_memberships.c.is_confirmed == 1)
    is_theirs = club_memberships.c.player_id == player_id
    theirs_alone = holders.where(is_theirs).exists() & ~holders.where(~is_theirs).exists()
    left_at = func.coalesce(club_members.c.left_at, now_ms())
    emptied = {"name": None, "left_at": left_at, "is_organiser": 0}
    connection.execute(update(club_members).where(theirs_alone).values(emptied))
    present = exists().where(club_members.c.club_id == clubs.c.id, club_members.c.left_at.is_(None))
    connection.execute(delete(clubs).where(clubs.c.id.in_(_club_ids(player_id)), ~present))


def _club_ids(*player_ids: int) -> Select[int]:
    return (
        select(club_memberships.c.club_id)
        .where(club_memberships.c.player_id.in_(player_ids))
        .distinct()
    )


def _editing_each(connection: Connection, *player_ids: int) -> Iterator[Edit]:
    """Every readable club of these players, with the history of their places if they have two."""
    for club_id in connection.scalars(_club_ids(*player_ids)).all():
        held = _club_ids(*player_ids).filter_by(club_id=club_id)
        places = connection.scalars(held.with_only_columns(club_memberships.c.member)).all()
        history = places if len(places) > 1 else ()
        with (
            suppress(UnreadableClub),
            editing_in(connection, clubs.c.id == club_id, history) as edit,
        ):
            yield edit


def _readable(found: Collection[AnyRow]) -> list[tuple[Club, AnyRow]]:
    readable = []
    for row in found:
        values = row._asdict()
        round = {column.name: values[f"round_{column.name}"] for column in club_rounds.c}
        with suppress(UnreadableClub), rows.decoding(row.id):
            readable.append((rows.read_club(values, rows.read_round(round)), row))
    return readable
