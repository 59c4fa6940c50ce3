"""A club's codes, schedule and points, against values worked out by hand."""

import zoneinfo
from datetime import UTC, datetime
from uuid import uuid4

import pytest

from app.clubs.models.club import Club
from app.clubs.models.roster import NameTaken
from app.clubs.rules.points import Tally, head_starts, mark_dropped, round_points, season_points
from app.clubs.rules.schedule import WEEK_MS, Schedule
from app.core.engine.kinds import Deals
from app.core.engine.rules import Rules
from app.database import db, now_ms, transaction
from app.models.games import SavedGame
from app.models.players import Player

OPTIONS = {"rules": Rules.WRAP, "deals": Deals.ANY, "holes": 9, "schedule": None}
OPTIONS |= {"season_length": 8, "counts_aided": False, "gives_head_starts": False}
SUNDAY_AT_8 = Schedule(weekday=6, minute=20 * 60, zone="Europe/Berlin")


def utc(*when):
    return int(datetime(*when, tzinfo=UTC).timestamp() * 1000)


@pytest.fixture
def club(app):
    """Makes a club in which players 1, 2 and 3 are members 1, 2 and 3."""

    def make(seed="abc", **options):
        club = Club(token=str(uuid4()), name="n", seed=seed, **OPTIONS | options)
        club.begin()
        for name in ("Ada", "Bo", "Cy"):
            club.join(Player.get_or_create(name).id, name)
        db.session.flush()
        return club

    with app.app_context(), transaction():
        yield make


def week(club, *totals):
    for number, total in enumerate(totals, start=1):
        if total is not None:
            saved = SavedGame(player_id=number, total=total, is_aided=False)
            club.latest.hand_in(club.members[number], saved, now_ms())
    club.open_next_round()
    return club


def when(round):
    return round.number, round.season, round.week


def tallies(club):
    return {member.number: tally for member, tally in club.tallies.of(1).items()}


def test_a_rounds_code_comes_from_the_clubs_seed_its_kind_and_its_number(club):
    # `printf club:abc:1 | sha256sum` begins 407d70ba.
    assert (club().latest.code.seed, club().latest.code.rules) == (0x407D70BA, Rules.WRAP)
    assert [str(each.latest.code) for each in (club(), week(club()))] == ["507TW5TQ", "5GZDDTC5"]
    assert str(club(seed="abd").latest.code) == "697V6S0E"
    assert club(holes=3).latest.code.seed == 0x407D70BA >> 5


@pytest.mark.parametrize(
    ("opened", "deadline"),
    [
        (utc(2026, 3, 18, 12), utc(2026, 3, 22, 19)),
        (utc(2026, 3, 21, 19), utc(2026, 3, 22, 19)),
        (utc(2026, 3, 21, 19, 1), utc(2026, 3, 29, 18)),  # under a day, so the Sunday after
        (utc(2026, 10, 18, 18), utc(2026, 10, 25, 19)),
    ],
)
def test_a_deadline_is_at_the_local_hour_whatever_the_clocks_do(opened, deadline):
    assert SUNDAY_AT_8.first_deadline(opened) == deadline


@pytest.mark.parametrize(
    ("now", "number", "season", "week"),
    [
        (utc(2026, 3, 22, 19) - 1, 1, 1, 1),
        (utc(2026, 3, 22, 19), 2, 1, 2),
        (utc(2026, 3, 29, 18) - 1, 2, 1, 2),
        (utc(2026, 3, 29, 18), 3, 1, 3),
        (utc(2026, 5, 10, 17), 8, 1, 8),
        (utc(2026, 5, 10, 18), 9, 2, 1),
        (utc(2026, 3, 23) + 518 * WEEK_MS, 520, 65, 8),
    ],
)
def test_weekly_rounds_and_seasons_follow_from_the_clock(club, clock, now, number, season, week):
    clock.move_to(utc(2026, 3, 18) / 1000)
    weekly = club(schedule=SUNDAY_AT_8).caught_up(now)
    assert when(weekly.latest) == (number, season, week)
    assert len(weekly.recent) <= 16


def test_an_endless_season_ends_with_its_open_round_once_it_is_given_a_length(club):
    endless = club(season_length=0)
    for _ in range(10):
        endless.open_next_round()
    assert when(endless.latest) == (11, 1, 11)
    endless.season_length = 8
    assert when(week(endless).latest) == (12, 2, 1)


def test_points_go_by_place_and_a_tie_shares_the_higher():
    assert round_points({1: 40, 2: 40, 3: 55}) == {1: 10, 2: 10, 3: 5}
    assert list(round_points({n: n for n in range(8)}).values()) == [10, 7, 5, 4, 3, 2, 1, 1]


@pytest.mark.parametrize(
    ("earned", "season", "dropped"),
    [
        ([10, 0], 10, []),
        ([10, 0, 10], 20, [1]),
        ([7, 10, 7], 17, [2]),
        ([5, 7, 5], 12, [2]),
        ([1, 2, 3, 4, 5], 14, [0]),
        ([0, 2, 1, 4, 1, 7], 14, [0, 4]),
    ],
)
def test_one_round_in_three_is_dropped(earned, season, dropped):
    tally = Tally(points for points in earned if points)
    assert season_points(tally, len(earned)) == season
    marks = mark_dropped(earned, tally, len(earned))
    assert [at for at, is_dropped in enumerate(marks) if is_dropped] == dropped
    assert mark_dropped(earned[-2:], tally, len(earned)) == marks[-2:]


def test_a_head_start_is_four_fifths_of_the_mean_gap_to_the_strongest():
    # The gaps to the field are -2, 0 and 2, and then -1 and 1. Alone, there is no field.
    rounds = [{1: 3, 2: 5, 3: 7}, {1: 4, 2: 6}, {3: 50}]
    assert head_starts(rounds, holes=9) == {2: round(0.8 * 2 * 9), 3: round(0.8 * 3.5 * 9)}


def test_head_starts_are_fixed_when_a_round_opens_and_decide_its_points(club):
    second = week(club(gives_head_starts=True), 20, 30, 45)
    assert second.latest.head_starts == {2: 8, 3: 20}
    second.gives_head_starts = False
    assert tallies(week(second, 20, 27, 41)) == {1: {10: 1, 7: 1}, 2: {7: 1, 10: 1}, 3: {5: 2}}
    assert week(club(), 20, 30, 45).latest.head_starts == {}


@pytest.mark.parametrize("name", ["bo", "BO", "B o", "\uff22\uff4f", "B\u200do"])
def test_a_name_is_taken_whatever_its_case_width_or_spacing(club, name):
    with pytest.raises(NameTaken):
        club().join(9, name)


def test_merged_members_keep_the_first_score_of_a_shared_week_and_nobody_else_moves(club):
    merged = week(week(week(club(), 20, 30, 45), 50, 40), None, None, 1)
    before = tallies(merged)
    merged.merge_members(merged.members[3], merged.members[1])
    assert tallies(merged) == {1: {10: 2, 7: 1}, 2: before[2]}
    assert merged.member_of(3).name == "Ada"


def test_zones_come_from_our_own_tzdata_and_not_the_hosts():
    assert zoneinfo.TZPATH == ()
    # Vancouver stays on UTC−7 from 2026, which older files do not know.
    assert Schedule(6, 20 * 60, "America/Vancouver").first_deadline(utc(2026, 12, 1)) == utc(
        2026, 12, 7, 3
    )
