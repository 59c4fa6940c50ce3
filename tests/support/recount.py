"""Checking what the caddie says, in English, against the cards, by the engine's rules alone."""

import re

from app.core.engine.cards import Card

RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
SUITS = dict(zip("CDHS", "♣♦♥♠", strict=True))


def ranks_in(words):
    return [RANKS.index(each) + 1 for each in re.findall("|".join(reversed(RANKS)), words)]


def in_columns(position, ranks):
    return sum(card.rank in ranks for column in position.columns for card in column)


def in_the_game(position, ranks):
    return in_columns(position, ranks) + sum(card.rank in ranks for card in position.stock)


def shown(position):
    return [card.corner + SUITS[card.suit] for column in position.columns for card in column]


def with_top(position, rank):
    return position._replace(foundation=(Card(rank, "S"),))


def every_run(position):
    yield ()
    for play in position.plays:
        after = position.after(play)
        yield from ((after.top.corner, *rest) for rest in every_run(after))


def longest_after(position, drawn):
    return max(map(len, every_run(with_top(position, drawn))))


def homes(position, rank):
    alone = position._replace(columns=((Card(rank, "S"),), *[()] * 6))
    return [top for top in range(1, 14) if with_top(alone, top).plays]


def stuck(position, rank):
    return max(0, in_columns(position, [rank]) - in_the_game(position, homes(position, rank)))


def starters(position):
    return sum(bool(with_top(position, card.rank).plays) for card in position.stock)


def two_turns(now, end):
    """The cards that this run and the next take, summed over every card that may be drawn."""
    return sum(now.left - end.left + longest_after(end, card.rank) for card in now.stock)


def tallest_shortened(now, end):
    pairs = zip(now.columns, end.columns, strict=True)
    return max((len(before) for before, after in pairs if before != after), default=0)


def recount(advice):
    now, said = advice.position, advice.explanation
    better, worse = now.after(advice.better), now.after(advice.worse)
    check_sentence(said.sentence.replace("\ufe0e", ""), now, better, worse)
    for count in said.counts:
        check_figure(count.heading, count.better, now, better)
        check_figure(count.heading, count.worse, now, worse)
        if count.now:
            check_figure(count.heading, count.now, now, now)
    if found := re.match(r"Such cards in the stock: (\d+) of (\d+)", said.preface):
        drawn = ranks_in(said.counts[-1].heading)
        assert int(found[1]) == sum(card.rank in drawn for card in now.stock)
        assert int(found[2]) == len(now.stock)
    elif said.preface:
        rank, *tops = ranks_in(said.preface)
        assert tops == homes(now, rank)
    assert now.stock or "draw" not in advice.text(advice.better) + advice.text(advice.worse)


def check_sentence(sentence, now, better, worse):
    def says(pattern):
        return re.fullmatch(pattern, sentence)

    if says("That clears the table."):
        assert (better.is_cleared, worse.is_cleared) == (True, False)
    elif found := says(r"That takes (\d+) more cards?.( What still fits is saved .+)?"):
        assert bool(found[2]) == bool(better.plays and better.stock)
        assert worse.left - better.left == int(found[1]) > 0
    elif found := says(
        r"If you then draw (.+), this run and the next take (\d+) cards, not (\d+)."
    ):
        (rank,) = ranks_in(found[1])
        assert rank in [card.rank for card in now.stock]
        totals = [now.left - end.left + longest_after(end, rank) for end in (better, worse)]
        assert totals == [int(found[2]), int(found[3])]
        assert totals[0] > totals[1]
    elif found := says("That leaves fewer (.+), which are hard to play."):
        assert in_columns(better, ranks_in(found[1])) < in_columns(worse, ranks_in(found[1]))
        assert len(homes(now, *ranks_in(found[1]))) == 1
    elif found := says("That leaves fewer (.+) stuck."):
        assert stuck(better, *ranks_in(found[1])) < stuck(worse, *ranks_in(found[1]))
    elif found := says("That keeps the (.+), so fewer (.+) get stuck."):
        check_kept(found[1], *ranks_in(found[2]), better, worse)
        assert stuck(better, *ranks_in(found[2])) < stuck(worse, *ranks_in(found[2]))
    elif found := says("That keeps the (.+), which (.+) may need."):
        check_kept(found[1], *ranks_in(found[2]), better, worse)
        assert in_columns(better, ranks_in(found[2]))
    elif says("Your next draw is then more likely to start a run."):
        assert starters(better) > starters(worse)
        assert better.left <= worse.left or two_turns(now, better) > two_turns(now, worse)
    elif found := says(r"That shortens a taller column, one of (\d) cards."):
        assert tallest_shortened(now, better) == int(found[1]) > tallest_shortened(now, worse)
    else:
        assert sentence.startswith("It is a matter of odds")


def check_kept(card, needy, better, worse):
    assert (card in shown(better), card in shown(worse)) == (True, False)
    tops = homes(better, needy)
    assert card[:-1] in [Card(top, "S").corner for top in tops]
    assert in_the_game(better, tops) > in_the_game(worse, tops)


def check_figure(heading, figure, now, end):
    number, _, run = figure.partition(" ")
    if heading.startswith("The next, on"):
        (drawn,) = ranks_in(heading)
        assert int(number) == longest_after(end, drawn) == len(cards := re.findall(r"\w+", run))
        assert tuple(cards) in every_run(with_top(end, drawn))
    elif heading.endswith("in the columns and the stock"):
        assert int(number) == in_the_game(end, ranks_in(heading))
    elif heading.endswith("in the columns"):
        assert int(number) == in_columns(end, ranks_in(heading))
    elif heading == "This run":
        assert int(number) == now.left - end.left
    else:
        assert (heading, int(number)) == (
            "Cards in the stock that would start a run",
            starters(end),
        )
