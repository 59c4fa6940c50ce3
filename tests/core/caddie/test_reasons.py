"""Each reason is recounted here from the cards themselves, by the engine's rules alone."""

from collections import Counter
from random import Random

import pytest

from app.coaching.advice import Advice
from app.core.caddie import reasons
from app.core.caddie.analyser import analyse
from app.core.caddie.costs import run_costs
from app.core.caddie.notes import Turn
from app.core.caddie.outlook import Outlook
from app.core.caddie.reasons import Why, reason
from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, KING, Card
from app.core.engine.code import RoundCode
from app.core.engine.hole import Hole
from app.core.engine.kinds import Kind
from app.core.engine.round import tee
from app.core.engine.rules import Rules
from scripts.players import Caddie, line, longest_run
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
        case reasons.Digs(column, left, as_played):
            assert [len(end.columns[column - 1]) for end in (better, played)] == [left, as_played]
            assert left < as_played
        case reasons.Uncovers(column, rank):
            assert better.columns[column - 1][-1].rank == rank
            assert better.columns[column - 1][-1] in played.columns[column - 1][:-1]
        case reasons.Holds(column, rank):
            assert better.columns[column - 1][-1].rank == rank
            assert better.columns[column - 1][-1] not in played.columns[column - 1]


def test_every_statement_is_true_of_any_two_runs():
    random, seen = Random(1), Counter()
    for seed in range(150):
        position = tee(RoundCode(Kind(list(Rules)[seed % 3]), seed), 1)
        while not position.is_over:
            runs = Sight.of(position).runs()
            if len(runs) > 1:
                better, played = random.sample(runs, 2)
                found = reason(Sight.of(position), better, played)
                recount(found, position.after(better), position.after(played))
                seen[found.why] += 1
            position = position.after(runs[-1] or "d")
    assert set(seen) == set(Why)


@pytest.mark.parametrize(
    ("position", "moves", "words", "counts"),
    [
        (drawn("TC 9C 8C | 6C", "7D"), "2", "Better: 8♣ 9♣ 10♣. That takes 2 more cards.", ""),
        (drawn("9C 8C", "7D", "2C"), "1d", "Better: 9♣. That clears the table.", ""),
        (
            drawn("KC 5C | QC", "JD", "4D JH"),
            "2dd",
            "Better: draw at once. That keeps a Queen, so fewer Kings get stuck.",
            "After the worse play, the columns keep one King. "
            "The Kings can only go on a Queen, and none is left.",
        ),
        (
            drawn("4C 3C 8C | 8S", "7D", "2D 2H"),
            "2d",
            "Better: 8♣. If you then draw a 2, you can play 2 cards in a row.",
            "The stock has two 2s. After the better play, drawing one lets you play 3–4. "
            "After the worse play, nothing would fit.",
        ),
    ],
)
@pytest.mark.parametrize("database", [{}])
def test_a_mistake_is_put_into_words(app, position, moves, words, counts):
    mistake = analyse(position, moves).analysis.mistakes[0]
    with app.test_request_context():
        advice = Advice.of(Hole.replay(position, moves), mistake)
        assert (advice.in_words.replace("\ufe0e", ""), advice.counts) == (words, counts)


def test_praise_is_for_passing_up_a_longest_run_that_was_a_mistake():
    praised = 0
    for seed in range(4):
        start = tee(RoundCode(Kind(), seed), 1)
        assert not analyse(start, line(start, longest_run, Random(0))).analysis.praise
        moves = line(start, Caddie(), Random(0))
        if praise := analyse(start, moves).analysis.praise:
            praised += 1
            advice = Advice.in_praise(Hole.replay(start, moves), praise)
            position, found, obvious = advice
            assert len(found) < len(obvious) == max(map(len, every_run(position)))
            recount(advice.reason, position.after(found), position.after(obvious))
            costs = run_costs(sight := Sight.of(position), Outlook(sight))
            turn = Turn(sight, costs)
            assert turn.cost(obvious) - turn.cost(found) == pytest.approx(praise.gain, abs=0.3)
            assert praise.gain >= 0.5
    assert praised >= 3


def test_a_run_is_compared_with_the_one_that_was_really_played_and_is_one_mistake():
    start = tee(RoundCode.parse("000002DJ"), 6)
    moves = greedy(start)
    mistakes = analyse(start, moves).analysis.mistakes
    assert len({moves[: each.step].count("d") for each in mistakes}) == len(mistakes) > 0
    for mistake in mistakes:
        played = moves[mistake.step :].partition("d")[0]
        assert mistake.better[:1] != played[:1]
        why = Advice.of(Hole.replay(start, moves), mistake).reason.why
        assert why is not Why.LONGER or len(mistake.better) > len(played)
