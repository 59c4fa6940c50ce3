"""What a player can count on the table. The caddie's reasons rest on these figures alone.

The pile's top card is in none of them, since a draw covers it at the end of every run.
"""

from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, KING
from app.core.engine.rules import Rules, ranks_that_fit

RANKS = range(ACE, KING + 1)


def in_columns(sight: Sight, rank: int) -> int:
    return sum(column.count(rank) for column in sight.columns)


def in_stock(sight: Sight, rank: int) -> int:
    return sight.stock[rank - ACE]


def homes(rules: Rules, rank: int) -> list[int]:
    """The ranks that a card of this rank can go on."""
    return [top for top in RANKS if rank in ranks_that_fit(rules, top)]


def homes_left(sight: Sight, rank: int) -> int:
    """How many cards, in the columns or the stock, a card of this rank could still go on."""
    return sum(in_columns(sight, top) + in_stock(sight, top) for top in homes(sight.rules, rank))


def starters(sight: Sight) -> int:
    """How many of the stock's cards would start a run if they were drawn next."""
    return sum(in_stock(sight, rank) for rank in RANKS if sight._replace(top=rank).plays)


def next_run(sight: Sight, drawn: int) -> list[int]:
    """The ranks of the longest run that drawing a card of this rank would allow."""
    sight = sight._replace(top=drawn)
    run = sight.runs()[-1]
    return [sight.after(run[: played + 1]).top for played in range(len(run))]


def tallest_played(sight: Sight, run: str) -> int:
    """The height, before the run, of the tallest column that it takes a card from."""
    heights = zip(sight.heights, sight.after(run).heights, strict=True)
    return max((before for before, after in heights if after < before), default=0)
