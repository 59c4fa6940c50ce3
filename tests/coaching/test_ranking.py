"""Which games move a rank. Their analyses are given, and each card lost a hole costs 9."""

import json
from itertools import count

import pytest

from app.coaching.ranking import Ranking
from app.core.engine.code import RoundCode
from app.core.engine.kinds import DAILY, TOUR, Kind
from app.models import queries
from tests.support.lines import lazy
from tests.support.stored import play_holes, rows, tamper_with_latest


@pytest.fixture
def play(app, player):
    """Finish a round, in each of whose holes the player's choices lost so many cards."""
    seeds, device = count(1), player.device

    def play(lost, kind=Kind(), attempt=1, holes=None, device=device, **columns):  # noqa: B008
        code = RoundCode(kind, seed := next(seeds))
        play_holes(app, device, code, holes, lazy, attempt)
        analysis = json.dumps([[lost, [], None, 1]] * kind.holes) if lost is not None else ""
        finished = {} if holes else {"finished_at": 1000 + seed}
        tamper_with_latest(app, analysis=analysis, **finished | columns)
        return code

    return play


def rank(player):
    shown = player.get("/rounds").one("#rank")
    return " ".join(shown.text.replace("Your recent skill, out of 100.", "").split())


@pytest.mark.parametrize(
    ("other", "skill"),
    [
        ({"kind": Kind(holes=3)}, 64),  # 9 holes at 2 and 3 at 10 are 4 cards a hole
        ({"kind": DAILY}, 64),
        ({"kind": TOUR}, 82),
        ({"kind": Kind(holes=1)}, 82),
        ({"aided": True}, 82),
        ({"attempt": 2}, 82),
        ({"holes": 8}, 82),
        ({"device": "someone else"}, 82),
    ],
)
def test_only_finished_unaided_first_attempts_of_several_holes_move_it(player, play, other, skill):
    play(2)
    play(10, **other)
    assert rank(player).startswith(f"{skill} ")


@pytest.mark.parametrize(
    ("skill", "shown"),
    [
        (0, "Beginner Next rank at 50: Learner."),
        (49, "Beginner Next rank at 50: Learner."),
        (50, "Learner Next rank at 60: Regular."),
        (59, "Learner Next rank at 60: Regular."),
        (60, "Regular Next rank at 70: Skilled."),
        (70, "Skilled Next rank at 80: Expert."),
        (89, "Expert Next rank at 90: Master."),
        (90, "Master"),
    ],
)
def test_each_rank_begins_at_its_own_figure(player, play, skill, shown):
    play((100 - skill) / 9)
    assert rank(player) == f"{skill} {shown}"


def test_the_ninth_hole_gives_a_rank(player, play):
    for holes in (3, 3, 1):
        play(1, Kind(holes=holes))
    assert rank(player) == "Play 3 more holes for a rank. Single holes do not count."
    play(1, Kind(holes=3))
    assert rank(player) == "91 Master"


def test_a_round_that_is_not_analysed_yet_adds_no_holes(app, player, play):
    play(1, Kind(holes=3))
    play(None)
    with app.app_context():
        ranking = Ranking.of(player.device)
    assert (ranking.skill, ranking.holes_lacking, len(ranking.unanalysed)) == (None, 6, 1)


def before_and_after(app, player, code):
    device = player.device
    with app.app_context():
        after = Ranking.after(device, saved := queries.find(device, code))
        return after.without(saved).skill, after.skill


def test_the_73rd_hole_back_drops_out_and_a_summary_keeps_its_own_day(app, player, play):
    play(24, Kind(holes=3))
    play(8, Kind(holes=3))
    for holes in (*[9] * 7, 3):
        play(0, Kind(holes=holes))
    assert rank(player).startswith("88 ")  # 96 cards in 72 holes
    moved = play(0, Kind(holes=3))
    play(0, Kind(holes=3))
    assert (len(rows(app)), rank(player)) == (12, "100 Master")
    assert before_and_after(app, player, moved) == (88, 97)


def test_24_short_rounds_all_count_before_and_after(app, player, play):
    play(24, Kind(holes=3))
    for _ in range(23):
        play(0, Kind(holes=3))
    moved = play(0, Kind(holes=3))
    assert before_and_after(app, player, moved) == (91, 100)
