"""Each reason is recounted here from the cards themselves, by the engine's rules alone."""

from collections import Counter
from random import Random

import pytest

from app.caddie import reasons
from app.caddie.reasons import Why, reason
from app.caddie.sight import Sight
from app.engine.cards import ACE, KING, Card
from app.engine.code import RoundCode
from app.engine.round import tee
from app.engine.rules import Rules
from app.play.studying import study
from app.web.display.advice import Advice
from tests.support.lines import drawn, greedy


def out(position):
    return Counter(card.rank for column in position.columns for card in column)


def to_come(position):
    return Counter(card.rank for card in position.stock)


def with_top(position, rank):
    return position._replace(foundation=(Card(rank, "S"),))


def every_run(position):
    """As ranks."""
    yield ()
    for play in position.plays:
        after = position.after(play)
        yield from ((after.top.rank, *rest) for rest in every_run(after))


def homes(position, rank):
    alone = position._replace(columns=((Card(rank, "S"),), *[()] * 6))
    left = out(position) + to_come(position)
    return {top: left[top] for top in range(1, 14) if with_top(alone, top).plays}


def recount(found, better, played):
    match found:
        case reasons.Clears():
            assert better.is_cleared
        case reasons.Strands((rank, number), given, kept):
            assert not kept or out(better)[kept] > out(played)[kept]
            assert (out(played)[rank], homes(played, rank)) == (number, dict(given))
            assert number > sum(dict(given).values())
        case reasons.Ready((rank, number), run, as_played):
            assert to_come(better)[rank] == number > 0
            assert run in set(every_run(with_top(better, rank)))
            assert len(run) > as_played == max(map(len, every_run(with_top(played, rank))))
        case reasons.Sheds(rank, given):
            assert rank in (ACE, KING)
            assert out(better)[rank] < out(played)[rank]
            assert homes(played, rank) == dict([given])
        case reasons.Starts(ours, theirs, stock):
            counts = [
                sum(bool(with_top(end, card.rank).plays) for card in end.stock)
                for end in (better, played)
            ]
            assert [*counts, len(better.stock)] == [ours, theirs, stock]
            assert ours > theirs
        case reasons.Keeps(rank, (needy, number)):
            assert out(better)[rank] > out(played)[rank]
            assert out(better)[needy] == number > 0
            assert rank in homes(better, needy)
        case reasons.Longer(by):
            assert played.left - better.left == by > 0


def test_every_statement_is_true_of_any_two_runs():
    random, seen = Random(1), Counter()
    for seed in range(150):
        position = tee(RoundCode(list(Rules)[seed % 3], seed), 1)
        while not position.is_over:
            runs = Sight.of(position).runs()
            if len(runs) > 1:
                better, played = random.sample(runs, 2)
                if found := reason(Sight.of(position), better, played):
                    recount(found, position.after(better), position.after(played))
                    seen[found.why] += 1
            position = position.after(runs[-1] or "d")
    assert set(seen) == set(Why)


@pytest.mark.parametrize(
    ("position", "moves", "better", "why"),
    [
        (drawn("TC 9C 8C | 6C", "7D"), "2", "Better: 8♣ 9♣ 10♣.", "That takes 2 more cards."),
        (drawn("9C 8C", "7D", "2C"), "1d", "Better: 9 of clubs.", "That clears the table."),
        (
            drawn("KC 5C | QC", "JD", "4D JH"),
            "2dd",
            "Better: draw.",
            "That keeps a Queen. "
            "As played, the columns keep one King, with no way out: no Queen is left.",
        ),
        (
            drawn("4C 3C 8C | 8S", "7D", "2D 2H"),
            "2d",
            "Better: 8 of clubs.",
            "That leaves 3–4 ready, with two 2s to come. As played, a 2 starts no run.",
        ),
    ],
)
@pytest.mark.parametrize("database", [{}])
def test_a_mistake_is_put_into_words(app, position, moves, better, why):
    with app.test_request_context():
        advice = Advice.of(position, moves, study(position, moves).analysis.mistakes[0])
    assert (advice.better.replace("\ufe0e", ""), advice.why) == (better, why)


def test_a_run_is_compared_with_the_one_that_was_really_played_and_is_one_mistake():
    start = tee(RoundCode.parse("000002DJ"), 6)
    moves = greedy(start)
    mistakes = study(start, moves).analysis.mistakes
    assert len({moves[: each.step].count("d") for each in mistakes}) == len(mistakes) > 0
    for mistake in mistakes:
        played = moves[mistake.step :].partition("d")[0]
        assert mistake.better[:1] != played[:1]
        assert mistake.why is not Why.LONGER or len(mistake.better) > len(played)
