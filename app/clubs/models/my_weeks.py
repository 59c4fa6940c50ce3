"""Which rounds are weeks of a player's clubs. No club has to catch up for that to be told."""

from collections.abc import Collection
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from sqlalchemy import Integer, Select, bindparam, select
from sqlalchemy.orm import aliased, contains_eager

from app.clubs.models.club import Club
from app.clubs.models.members import Member
from app.clubs.models.my_clubs import clubs_of, ever_held_by
from app.clubs.models.rounds import ClubRound, Result
from app.clubs.models.week import Week
from app.core.engine.code import RoundCode
from app.database import db, now_ms
from app.database.model import Damaged, intact
from app.models import queries
from app.models.games import SavedGame
from app.models.players import DEVICE


class OpenWeek(NamedTuple):
    week: Week
    has_score: bool  # from any of the member's browsers
    is_waiting: bool


def open_weeks(device: str) -> list[OpenWeek]:
    has_stored_score = dict(db.session.execute(_clubs_with_scores(), {"device": device}).all())
    weeks = [Week(club, club.open_round()) for club in intact(has_stored_score)]
    finished = queries.finished_among(device, [each.round.code for each in weeks]) if weeks else ()
    # A round that has opened since the latest stored one has no scores yet.
    scored = {w: w.round is w.club.stored_latest and has_stored_score[w.club] for w in weeks}
    return [
        OpenWeek(week, has_score, is_waiting=not (has_score or week.round.code in finished))
        for week, has_score in scored.items()
    ]


@cache
def _clubs_with_scores() -> Select[Club, bool]:
    """The player's clubs, each with whether its latest stored round has a score of theirs."""
    scores = select(Result).where(
        Result.club_id == Club.id,
        Result.round_number == ClubRound.number,
        Result.member_number == Member.number,
    )
    return _with_latest(clubs_of(DEVICE)).add_columns(scores.exists())


def week_of(device: str, code: RoundCode) -> Week | None:
    return weeks_of(device, [code]).get(code)


def weeks_of(device: str, codes: Collection[RoundCode]) -> dict[RoundCode, Week]:
    """Those of the rounds that are, or were, rounds of the player's clubs."""
    return {week.round.code: week for week in _weeks(_of_a_member(), codes, device=device)}


def hand_in(saved: SavedGame) -> None:
    """Give a finished game's score to any club whose round it is."""
    for week in _weeks(_of_anyone_who_held_a_place(), [saved.code], player=saved.player_id):
        with suppress(Damaged):
            week.club.caught_up(now_ms()).with_past().hand_in(saved)


def _weeks(
    query: Select[Club, ClubRound], codes: Collection[RoundCode], **whose: object
) -> list[Week]:
    rows = db.session.execute(query, {"codes": list(codes), "now": now_ms(), **whose}).all()
    clubs = intact(dict.fromkeys(club for club, _round in rows))
    due = [Week(club, round) for club in clubs for round in club.due_rounds_among(codes)]
    return due + [Week(c, round) for c, round in rows if c in clubs and round and intact([round])]


@cache
def _of_a_member() -> Select[Club, ClubRound]:
    return _with_those_rounds(clubs_of(DEVICE))


@cache
def _of_anyone_who_held_a_place() -> Select[Club, ClubRound]:
    return _with_those_rounds(ever_held_by(bindparam("player", type_=Integer)))


def _with_those_rounds(clubs: Select[Club]) -> Select[Club, ClubRound]:
    """Each club that has one of the rounds stored, or is overdue and so may have it unstored."""
    stored = aliased(ClubRound)
    is_wanted = (stored.club_id == Club.id) & stored.code.in_(bindparam("codes", expanding=True))
    is_overdue = ClubRound.closes_at <= bindparam("now")
    query = _with_latest(clubs).add_columns(stored).outerjoin(stored, is_wanted)
    return query.where(stored.number.is_not(None) | is_overdue)


def _with_latest(clubs: Select[Club]) -> Select[Club]:
    return clubs.join(Club.stored_latest).options(contains_eager(Club.stored_latest))
