"""Clubs, their members, and how those have played the club's rounds."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, select, update

from app.engine.code import RoundCode
from app.engine.rules import Rules
from app.play.clubs import MAX_CLUBS, MAX_MEMBERS, Club, Progress
from app.play.names import Player
from app.store.database import AnyRow, checkpoint, execute, fetch, now_ms, transaction
from app.store.players import DELETE_EMPTY_CLUBS, PLAYER_OF_DEVICE
from app.store.rows import UNTOUCHED, check_types, decoding, read_numbers, readable, write_numbers
from app.store.tables import clubs, games, members, players


class ClubIsFull(Exception):
    pass


class TooManyClubs(Exception):
    pass


class Member(NamedTuple):
    player: Player
    is_me: bool
    is_organiser: bool


class Membership(NamedTuple):
    club: Club
    is_waiting: bool  # its current round is still to be finished


def find(token: str) -> Club | None:
    return next(map(_club, fetch(select(clubs).where(clubs.c.token == token))), None)


def of_device(device: str) -> list[Club]:
    return list(map(_club, fetch(_MINE, device=device)))


def memberships(device: str) -> list[Membership]:
    mine = of_device(device)
    finished = select(games.c.code).where(
        games.c.player_id == PLAYER_OF_DEVICE,
        games.c.code.in_([str(club.current.code) for club in mine]),
        games.c.finished_at.is_not(None),
    )
    done = {row.code for row in fetch(finished, device=device)} if mine else set()
    return [Membership(club, str(club.current.code) not in done) for club in mine]


def stored_memberships(device: str) -> list[dict[str, Any]]:
    shown = (clubs.c.name, clubs.c.token, clubs.c.rules, members.c.joined_at)
    return [row._asdict() for row in fetch(_MINE.with_only_columns(*shown), device=device)]


def current_codes() -> set[RoundCode]:
    return {_club(row).current.code for row in fetch(select(clubs))}


_MINE = (
    select(clubs)
    .join_from(clubs, members)
    .where(members.c.player_id == PLAYER_OF_DEVICE)
    .order_by(members.c.joined_at)
)


def members_of(club: Club, device: str) -> list[Member]:
    """The organiser first. If they have gone, that is the longest-standing member."""
    query = (
        select(players, (players.c.id == PLAYER_OF_DEVICE).label("is_me"))
        .join(members)
        .where(members.c.club_id == club.id)
        .order_by(members.c.organiser.desc(), members.c.joined_at, players.c.id)
    )
    rows = enumerate(fetch(query, device=device))
    return [Member(Player(row.id, row.name), bool(row.is_me), at == 0) for at, row in rows]


def progress_by_round(club: Club, codes: Iterable[RoundCode]) -> dict[str, dict[int, Progress]]:
    """By round code and then by member."""
    theirs = (games.c.player_id == members.c.player_id) & (members.c.club_id == club.id)
    begun = games.c.code.in_(map(str, codes)) & (games.c.attempt == 1) & ~UNTOUCHED
    found = defaultdict[str, dict[int, Progress]](dict)
    for row, progress in readable(
        lambda row: (row, _progress(row)),
        fetch(select(games, members.c.joined_at).where(theirs, begun)),
    ):
        found[row.code][row.player_id] = progress
    return found


def found(club: Club, founder: Player) -> None:
    with transaction() as connection:
        _ensure_below_club_limit(founder, connection)
        club_id = connection.scalar(insert(clubs).values(_columns(club)).returning(clubs.c.id))
        connection.execute(insert(members).values((club_id, founder.id, now_ms(), 1)))


def join(club: Club, player: Player) -> None:
    with transaction() as connection:
        connection.execute(select(clubs.c.id).filter_by(id=club.id).with_for_update())
        present = connection.scalars(select(members.c.player_id).filter_by(club_id=club.id)).all()
        if player.id in present:
            return
        if len(present) >= MAX_MEMBERS:
            raise ClubIsFull
        _ensure_below_club_limit(player, connection)
        connection.execute(insert(members).values((club.id, player.id, now_ms(), 0)))


def save(was: Club, club: Club) -> None:
    """Only what has changed is written, so that two tabs do not undo each other."""
    before, after = _columns(was), _columns(club)
    changed = {name: value for name, value in after.items() if value != before[name]}
    if "weekly_since" in changed:  # the rounds that fell due so far would no longer follow from it
        changed["openings"] = after["openings"]
    if changed:
        execute(update(clubs).filter_by(id=club.id).values(changed))


def remove(club: Club, player_id: int) -> None:
    with transaction() as connection:
        connection.execute(delete(members).filter_by(club_id=club.id, player_id=player_id))
        connection.execute(DELETE_EMPTY_CLUBS.filter_by(id=club.id))


def hand_over(club: Club, player_id: int) -> None:
    is_next = case((members.c.player_id == player_id, 1), else_=0)
    execute(update(members).filter_by(club_id=club.id).values(organiser=is_next))


def close(club: Club) -> None:
    execute(delete(clubs).filter_by(id=club.id))
    checkpoint()


def merge_memberships(connection: Connection, player_id: int, into: int) -> None:
    """In a club that both are in, keep the earlier joining time, and organiser if either was."""
    other = members.alias()
    theirs = select(other).where(other.c.player_id == player_id).subquery()
    both = (members.c.player_id == into) & (members.c.club_id == theirs.c.club_id)
    is_earlier = theirs.c.joined_at < members.c.joined_at
    joined_at = case((is_earlier, theirs.c.joined_at), else_=members.c.joined_at)
    organiser = members.c.organiser + theirs.c.organiser
    connection.execute(update(members).where(both).values(joined_at=joined_at, organiser=organiser))
    new = members.c.club_id.not_in(select(other.c.club_id).where(other.c.player_id == into))
    connection.execute(
        update(members).filter_by(player_id=player_id).where(new).values(player_id=into)
    )


def _ensure_below_club_limit(player: Player, connection: Connection) -> None:
    connection.execute(select(players.c.id).filter_by(id=player.id).with_for_update())
    joined = connection.scalar(select(func.count()).where(members.c.player_id == player.id))
    if (joined or 0) >= MAX_CLUBS:
        raise TooManyClubs


def _columns(club: Club) -> dict[str, object]:
    return {
        "token": club.token,
        "name": club.name,
        "rules": club.rules.value,
        "weekly_since": club.weekly_since,
        "counts_aided": int(club.counts_aided),
        "seed": club.seed,
        "openings": write_numbers(club.openings),
        "season_from": club.season_from,
    }


def _club(row: AnyRow) -> Club:
    options = (Rules(row.rules), row.weekly_since, bool(row.counts_aided))
    rounds = (row.seed, read_numbers(row.openings), row.season_from)
    return Club(row.id, row.token, row.name, *options, *rounds).at(now_ms())


def _progress(row: AnyRow) -> Progress:
    with decoding(row.id):
        check_types(row)
        return Progress(
            len(read_numbers(row.scores)),
            row.total,
            row.finished_at,
            bool(row.aided),
            row.joined_at,
        )
