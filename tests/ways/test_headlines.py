"""A result leads with the best thing that is true."""

import pytest

from app.core.engine.code import RoundCode
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.ways.headlines import Facts, headline
from tests.support.lines import CODE, START, best, greedy, lazy


@pytest.mark.parametrize("database", [{}])
@pytest.mark.parametrize(
    ("facts", "words"),
    [
        (Facts((0, -1, 0), par=-2, best=-9, run=6), "All cleared!"),
        (Facts((-2,), par=-2, best=-2, run=6), "A perfect clear!"),
        (Facts((0,), par=-3, best=-5, run=6), "Cleared!"),
        (Facts((0, 20, 20), par=9, best=0, run=6), "1 hole cleared!"),
        (Facts((4,), par=4, best=4, run=6, is_longest_yet=True), "The best possible!"),
        (Facts((4, 4, 4), par=20, best=1, run=6, is_personal_best=True), "A personal best!"),
        (Facts((9,), par=12, best=1, run=9, is_longest_yet=True), "Your longest run yet: 9!"),
        (Facts((9,), par=12, best=1, run=9), "3 under par"),
        (Facts((9,), par=9, best=1, run=9), "Right on par"),
        (Facts((9,), par=5, best=1, run=9), "A fine run of 9"),
        (Facts((2,), par=0, best=-1, run=5), "So close"),
        (Facts((9,), par=5, best=1, run=5), "Nobody could clear this one"),
        (Facts((9,), par=5, best=0, run=5), "26 of 35 cards played"),
        (Facts((9, 9, 9), par=5, best=3, run=5), "78 of 105 cards played"),
    ],
)
def test_the_table(app, facts, words):
    with app.test_request_context():
        assert headline(facts).words(facts) == words


def test_a_clear_is_never_said_to_be_over_par(player):
    start = tee(CODE, 2)
    player.play_holes(holes=1)
    result = player.play(best(start)).one("#result")
    assert "clear" in result.h2.text
    assert "over par" not in result.text


def test_a_record_needs_an_earlier_one_to_beat_and_a_later_game_does_not_take_it_away(player):
    first, second = (RoundCode(Kind(holes=1), seed) for seed in (3, 4))
    player.play_holes(first, style=lazy)
    assert "personal best" not in player.page.text
    player.play_holes(second, style=greedy)
    assert "A personal best!" in player.page.one(".verdict").text
    player.play_holes(RoundCode(Kind(holes=1), 5), style=best)
    assert "A personal best!" in player.open(f"/r/{second}").one(".verdict").text


def test_sound_is_offered_once_after_a_good_run(player):
    player.open()
    assert player.play(best(START)).all("#sound-on")
    player.press(action="undo")
    assert not player.press(action="redo").all("#sound-on")
