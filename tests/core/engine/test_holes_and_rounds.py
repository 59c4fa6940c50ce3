import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.core.engine.cards import DECK
from app.core.engine.code import RoundCode
from app.core.engine.game import Game, Hint
from app.core.engine.hole import Hole, longest_run
from app.core.engine.kinds import Kind
from app.core.engine.refusals import IllegalMove
from app.core.engine.round import Course, Round, tee
from app.core.engine.rules import Rules
from tests.support.lines import CODE, START, at_random, greedy

codes = st.builds(RoundCode, st.sampled_from(Rules).map(Kind), st.integers(0, 2**32 - 1))
starts = st.builds(tee, codes, st.just(1))
randoms = st.randoms(use_true_random=False)


@given(starts, randoms)
def test_all_52_cards_are_always_somewhere(position, random):
    for move in at_random(position, random):
        position = position.after(move)
        everywhere = [*sum(position.columns, ()), *position.foundation, *position.stock]
        assert sorted(everywhere) == sorted(DECK)


@given(starts, randoms)
def test_undo_inverts_every_move_and_redo_inverts_undo(start, random):
    hole = Hole.replay(start)
    for move in at_random(start, random):
        after = hole.move(move)
        assert after.undo() == hole._replace(undone=move)
        assert after.undo().redo() == after
        hole = after


@given(starts, randoms)
def test_replay_equals_live_play(start, random):
    hole = Hole.replay(start)
    for _ in range(80):
        if hole.moves and (hole.position.is_over or random.random() < 0.3):
            hole = hole.undo()
        else:
            hole = hole.move(random.choice(hole.position.legal_moves))
        assert Hole.replay(start, hole.moves, hole.undone) == hole


def test_a_different_move_forgets_what_was_undone():
    assert Hole.replay(START, "3d").undo().undo().move("d").undone == ""


def test_a_restart_can_be_redone():
    hole = Hole.replay(START, "3d").restart()
    assert hole.position == START
    assert hole.redo().redo() == Hole.replay(START, "3d", wiped=("3d",))


@pytest.mark.parametrize("step", [Hole.undo, Hole.redo, Hole.restart])
def test_a_fresh_hole_has_nothing_to_step_through(step):
    with pytest.raises(IllegalMove):
        step(Hole.replay(START))


def test_a_draw_ends_a_run():
    assert [Hole.replay(START, moves).run for moves in ("", "35", "35d")] == [0, 2, 0]
    assert longest_run("12d345dd6") == 3


def played_out(round):
    return round.with_hole(Hole.replay(round.hole.start, greedy(round.hole.start)))


def test_a_hole_counts_as_soon_as_it_is_over_and_not_after_undo():
    round = played_out(Round.begin(Course(CODE)))
    assert (round.number, round.scores, round.total) == (1, (8,), 8)
    assert round.with_hole(round.hole.undo()).total == 0


def test_next_hole_waits_for_the_end_and_closes_the_hole_for_good():
    round = Round.begin(Course(CODE))
    with pytest.raises(IllegalMove, match="HOLE_NOT_OVER"):
        round.next_hole()
    with pytest.raises(IllegalMove, match="NOTHING_TO_UNDO"):
        played_out(round).next_hole().hole.undo()


def test_a_round_is_nine_holes():
    round = Round.begin(Course(CODE))
    for _ in range(9):
        assert not round.is_finished
        round = played_out(round).next_hole()
    assert (round.is_finished, round.number, len(round.scores)) == (True, 9, 9)
    for step in (lambda game: game.with_hole(game.hole.undo()), Game.next_hole):
        with pytest.raises(IllegalMove, match="ROUND_FINISHED"):
            step(Game(round))


def test_a_game_counts_its_help_and_drops_a_hint_once_the_position_changes():
    game = Game(Round.begin(Course(CODE))).with_hint(Hint("3", 2))
    for step in (lambda hole: hole.move("3"), Hole.undo, Hole.redo, Hole.restart):
        game = game.with_hole(step(game.hole))
    assert (game.hint, game.hints, game.undos, game.version) == (None, 1, 2, 5)
