from random import Random

import pytest

from app.core.caddie.analyser import analyse
from app.core.caddie.costs import run_costs
from app.core.caddie.notes import Turn, runs_of
from app.core.caddie.outlook import Outlook
from app.core.caddie.sight import Sight
from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from scripts.players import Caddie, line, longest_run
from tests.support.lines import drawn, greedy
from tests.support.recount import every_run


def test_praise_is_for_passing_up_a_longest_run_that_was_a_mistake():
    praised = 0
    for seed in range(4):
        start = tee(RoundCode(Kind(), seed), 1)
        assert not analyse(start, line(start, longest_run, Random(0))).analysis.praise
        moves = line(start, Caddie(), Random(0))
        if praise := analyse(start, moves).analysis.praise:
            praised += 1
            position, obvious = start.after(moves[: praise.step]), praise.obvious
            found = dict(runs_of(moves))[praise.step]
            assert 0 < len(found) < len(obvious) == max(map(len, every_run(position)))
            costs = run_costs(sight := Sight.of(position), Outlook(sight))
            turn = Turn(sight, costs)
            assert turn.cost(obvious) - turn.cost(found) == pytest.approx(praise.gain, abs=0.3)
            assert praise.gain >= 0.5
    assert praised >= 3


def test_drawing_at_once_is_never_praised():
    position = drawn("KC 5C | QC", "JD", "4D JH")
    assert analyse(position, "2dd").analysis.mistakes[0].better == ""
    assert analyse(position, "dd").analysis.praise is None


def test_a_run_is_compared_with_the_one_that_was_really_played_and_is_one_mistake():
    start = tee(RoundCode.parse("000002DJ"), 6)
    moves = greedy(start)
    mistakes = analyse(start, moves).analysis.mistakes
    assert len({moves[: each.step].count("d") for each in mistakes}) == len(mistakes) > 0
    for mistake in mistakes:
        played = moves[mistake.step :].partition("d")[0]
        assert mistake.better[:1] != played[:1]
