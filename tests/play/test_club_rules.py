"""A club's codes, schedule and points, against values worked out by hand."""

import pytest

from app.engine.rules import Rules
from app.play.clubs import WEEK_MS, Club, Progress, points, season_points, totals

CLUB = Club(
    id=1,
    token="token",
    name="Sunday four",
    rules=Rules.WRAP,
    weekly_since=None,
    counts_aided=False,
    seed="abc",
    openings=(100, 200),
    season_from=1,
)


def test_a_rounds_code_comes_from_the_clubs_seed_its_rules_and_its_number():
    # `printf club:abc:1 | sha256sum` begins 407d70ba.
    assert (CLUB.round(1).code.seed, CLUB.round(1).code.rules) == (0x407D70BA, Rules.WRAP)
    assert [str(CLUB.round(number).code) for number in (1, 2)] == ["507TW5TQ", "5GZDDTC5"]
    assert str(CLUB._replace(seed="abd").round(1).code) == "697V6S0E"


def test_a_round_closes_when_the_next_opens():
    assert [CLUB.round(number).closed_at for number in (1, 2)] == [200, None]
    assert (CLUB.current.number, CLUB.with_new_round(300).openings) == (2, (100, 200, 300))


def test_a_new_season_begins_with_a_new_round():
    assert list(CLUB.season) == [1, 2]
    assert list(CLUB.with_new_season(300).season) == [3]


@pytest.mark.parametrize(("now", "rounds"), [(WEEK_MS - 1, 2), (WEEK_MS, 3), (3 * WEEK_MS, 5)])
def test_weekly_rounds_fall_due_a_week_after_going_weekly(now, rounds):
    weekly = CLUB.with_schedule(True, 500)
    assert weekly.with_schedule(True, 600) == weekly
    assert weekly.at(500 + now).current.number == rounds
    assert weekly.with_schedule(False, 600).at(500 + now) == CLUB


@pytest.mark.parametrize(
    ("changes", "counts"),
    [
        ({}, True),
        ({"finished_at": 200}, False),
        ({"joined_at": 200}, False),
        ({"is_aided": True}, False),
        ({"total": None}, False),
    ],
)
def test_a_score_counts_if_it_is_unaided_and_in_time(changes, counts):
    progress = Progress(thru=9, total=40, finished_at=199, is_aided=False, joined_at=0)._replace(
        **changes
    )
    assert totals(CLUB, CLUB.round(1), {7: progress}) == ({7: 40} if counts else {})


def test_the_organiser_can_let_aided_scores_count():
    progress = Progress(thru=9, total=40, finished_at=999, is_aided=True, joined_at=0)
    assert totals(CLUB._replace(counts_aided=True), CLUB.current, {7: progress}) == {7: 40}


def test_points_go_by_place_and_a_tie_shares_the_higher():
    assert points({1: 40, 2: 40, 3: 55}) == {1: 10, 2: 10, 3: 5}
    assert list(points({member: member for member in range(8)}).values()) == [
        10,
        7,
        5,
        4,
        3,
        2,
        1,
        1,
    ]


@pytest.mark.parametrize(
    ("earned", "season"),
    [
        ([10, 7], 17),
        ([10, None], 10),
        ([10, None, 10], 20),
        ([7, 10, 7], 17),
        ([1, 2, 3, 4, 5], 14),
        ([1, 2, 3, 4, 5, 7], 19),
    ],
)
def test_one_round_in_three_is_dropped(earned, season):
    assert season_points(1, [{2: 3} if each is None else {1: each} for each in earned]) == season
