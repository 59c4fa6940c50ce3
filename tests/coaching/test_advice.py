"""Every sentence and figure of the caddie's is recounted from the cards."""

from collections import Counter
from random import Random

import pytest

from app.coaching.advice import Advice, notes_on
from app.coaching.models import generated
from app.core.caddie.analyser import analyse
from app.core.caddie.costs import run_costs
from app.core.caddie.drill import Drill
from app.core.caddie.notes import Turn
from app.core.caddie.outlook import Outlook
from app.core.caddie.reasons import Why
from app.core.caddie.sight import Sight
from app.core.engine.code import RoundCode
from app.core.engine.hole import Hole
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from app.core.solver.courses import lay_out
from scripts.players import ordinary
from tests.support.lines import drawn
from tests.support.recount import recount

pytestmark = pytest.mark.parametrize("database", [{}])


@pytest.fixture(autouse=True)
def _in_english(app):
    with app.test_request_context():
        yield


def late_turns(seeds):
    """The ordinary player's turns once few enough cards are left for the caddie to be quick."""
    random = Random(1)
    for seed in range(seeds):
        position = tee(RoundCode(Kind(list(Rules)[seed % 3]), seed), 1)
        while not position.is_over:
            if position.plays and position.left <= 22:
                sight = Sight.of(position)
                yield position, Turn(sight, run_costs(sight, Outlook(sight)))
            position = position.after(ordinary(position, random) if position.plays else "d")


def test_thousands_of_mistakes_and_praises_survive_a_recount():
    seen, praised = Counter(), 0
    for position, turn in late_turns(seeds=110):
        for run in turn.costs:
            if not position.stock and position.after(run).plays:
                continue  # with an empty stock, a run cannot stop short
            if note := turn.mistake(run) or turn.praise(run):
                recount(advice := Advice.of(Hole.replay(position, run), note))
                seen[advice.explanation.why] += 1
                praised += advice.was_found
    assert (set(seen), seen.total() > 2000, praised > 30) == (set(Why), True, True), (seen, praised)
    assert seen[Why.ODDS] < seen.total() / 6


def test_every_answer_to_every_generated_drill_has_a_reason_that_survives_a_recount():
    for drill in map(Drill.parse, generated().values()):
        best = drill.turn.best()
        for run in drill.costs:
            pair = (run, drill.trap) if drill.is_good(run) else (best, run)
            recount(advice := Advice.between(drill.position, *pair, was_found=False))
            assert advice.explanation.why is not Why.ODDS


@pytest.mark.parametrize(
    ("code", "number", "moves"),
    [
        ("2NMSP9C4", 4, "43dd33731d76d5151dd5567321dd1d745d2dd6ddd22d624"),
        ("X5ZTYND0", 2, "d6332d72d2d62ddd6dd5d2d757d374d76ddd54"),
        ("201K3KZN", 3, "d2543176d534d2d51d7d3651726d162ddd35d37d4d6d741dd4"),
    ],
)
def test_the_notes_on_a_whole_hole_survive_a_recount(code, number, moves):
    hole = Hole.replay(lay_out(RoundCode.parse(code)).tee(number), moves)
    notes = notes_on(hole, analyse(hole.start, moves).analysis)
    assert notes
    for note in notes:
        recount(Advice.of(hole, note))


@pytest.mark.parametrize(
    ("position", "moves", "words", "counts"),
    [
        (drawn("TC 9C 8C | 6C", "7D"), "2", "Better: 8♣ 9♣ 10♣. That takes 2 more cards.", []),
        (drawn("9C 8C", "7D", "2C"), "1d", "Better: 9♣. That clears the table.", []),
        (
            drawn("KC 5C | QC", "JD", "4D JH"),
            "2dd",
            "Better: draw at once. That keeps the Q♣, so fewer Kings get stuck.",
            [
                ("Kings in the columns", "1", "1", "1"),
                ("Queens in the columns and the stock", "0", "1", "1"),
            ],
        ),
        (
            drawn("4C 3C 8C | 8S", "7D", "2D 2H"),
            "2d",
            "Better: 8♣. If you then draw a 2, this run and the next take 3 cards, not 1.",
            [("This run", "1", "1", ""), ("The next, on a 2", "0", "2 (3→4)", "")],
        ),
    ],
)
def test_a_mistake_is_put_into_words(position, moves, words, counts):
    mistake = analyse(position, moves).analysis.mistakes[0]
    advice = Advice.of(Hole.replay(position, moves), mistake)
    assert advice.in_words.replace("\ufe0e", "") == words
    assert list(advice.explanation.counts) == counts


def test_cards_that_were_played_are_no_reason_for_holding_them_back():
    # On a 5, the 6 and the 7 would go next turn just as they went in this one.
    advice = Advice.between(drawn("2C 7C 6C", "5D", "5H 5S"), "", "11", was_found=False)
    assert advice.explanation.why is Why.ODDS
