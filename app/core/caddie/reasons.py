"""Why one run is better than another: a fact, found by counting cards, about where the two end.

Each fact compares the end of the better run with the end of the one played. A draw follows both, so
their top cards count for nothing. A card is *out* while it is in a column, and its *homes* are the
cards, in the columns or the stock, that it could go on.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import partial
from itertools import count
from typing import NamedTuple

from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, KING
from app.core.engine.rules import Rules, ranks_that_fit

RANKS = range(ACE, KING + 1)


class Why(StrEnum):
    """Pages give these names as `data-reason`."""

    CLEARS = "clears"
    STRANDS = "strands"
    READY = "ready"
    SHEDS = "sheds"
    STARTS = "starts"
    KEEPS = "keeps"
    LONGER = "longer"
    DIGS = "digs"
    UNCOVERS = "uncovers"
    HOLDS = "holds"


class OfRank(NamedTuple):
    rank: int
    number: int


class Clears(NamedTuple):
    why: Why = Why.CLEARS


class Strands(NamedTuple):
    """As played, these cards outnumber their homes."""

    out: OfRank
    homes: tuple[OfRank, ...]  # of each rank that they go on
    kept: int  # a rank of these that the better run leaves more of, or 0
    why: Why = Why.STRANDS


class Ready(NamedTuple):
    """A card that is to come would start this run, and a shorter one as played."""

    to_come: OfRank
    run: tuple[int, ...]  # ranks
    as_played: int
    why: Why = Why.READY


class Sheds(NamedTuple):
    """The better run takes a King or an Ace that, as played, waits for one of these."""

    rank: int
    homes: OfRank
    why: Why = Why.SHEDS


class Starts(NamedTuple):
    """How many of the cards to come would start a run."""

    better: int
    as_played: int
    to_come: int
    why: Why = Why.STARTS


class Keeps(NamedTuple):
    """The better run leaves in the columns a home for cards that have few."""

    rank: int
    out: OfRank
    why: Why = Why.KEEPS


class Longer(NamedTuple):
    by: int
    why: Why = Why.LONGER


class Digs(NamedTuple):
    """Of the columns in which the two differ, the tallest is shorter after the better run."""

    column: int  # counted from 1
    left: int  # cards in it
    as_played: int
    why: Why = Why.DIGS


class Uncovers(NamedTuple):
    """The better run exposes a card that, as played, stays covered."""

    column: int
    rank: int
    why: Why = Why.UNCOVERS


class Holds(NamedTuple):
    """The better run leaves exposed a card that was played."""

    column: int
    rank: int
    why: Why = Why.HOLDS


Reason = Clears | Strands | Ready | Sheds | Starts | Keeps | Longer | Digs | Uncovers | Holds


def reason(sight: Sight, better: str, played: str) -> Reason:
    """The most telling fact. There is always one, for runs that end with different cards left."""
    ends = sight.after(better), sight.after(played)
    facts = (*_FACTS, *_SLIGHTER_FACTS) if any(sight.stock) else (_clears, _longer)
    return next(found for fact in (*facts, _uncovers, _holds) for found in fact(*ends))


def digs(sight: Sight, better: str, played: str) -> bool:
    """Whether the better run shortens a tall column, be that its most telling fact or not."""
    return any(_digs(sight.after(better), sight.after(played)))


def _clears(better: Sight, _played: Sight) -> Iterator[Reason]:
    if not any(better.columns):
        yield Clears()


def _strands(better: Sight, played: Sight, ranks: Iterable[int] = RANKS) -> Iterator[Reason]:
    ours, theirs = _homes_lacking(better), _homes_lacking(played)
    if sum(ours.values()) >= sum(theirs.values()):
        return
    for rank in ranks:
        if ours[rank] < theirs[rank]:
            homes = _homes(played, rank)
            kept = (home for home, _ in homes if _out(better, home) > _out(played, home))
            yield Strands(OfRank(rank, _out(played, rank)), homes, next(kept, 0))


def _strands_a_dead_end(better: Sight, played: Sight) -> Iterator[Reason]:
    return _strands(better, played, _dead_ends(better.rules))


def _ready(better: Sight, played: Sight, by: float = 0.5) -> Iterator[Reason]:
    """The next run is longer by so much, on average over the cards to come."""
    to_come = {rank: many for rank, many in zip(RANKS, better.stock, strict=True) if many}
    ours = {rank: _longest_run(better, rank) for rank in to_come}
    theirs = {rank: len(_longest_run(played, rank)) for rank in to_come}
    gains = {rank: (len(ours[rank]) - theirs[rank]) * many for rank, many in to_come.items()}
    if sum(gains.values()) > by * sum(better.stock):
        rank = max(gains, key=gains.__getitem__)
        yield Ready(OfRank(rank, to_come[rank]), ours[rank], theirs[rank])


def _sheds(better: Sight, played: Sight) -> Iterator[Reason]:
    dead_ends = _dead_ends(better.rules)
    shed = {rank: _out(played, rank) - _out(better, rank) for rank in dead_ends}
    for rank in dead_ends:
        (homes,) = _homes(played, rank)
        if sum(shed.values()) > 0 and shed[rank] > 0 and homes.number:
            yield Sheds(rank, homes)


def _starts(better: Sight, played: Sight, by: int = 2) -> Iterator[Reason]:
    def starting(end: Sight) -> int:
        return sum(end.stock[rank - 1] for rank in RANKS if end._replace(top=rank).plays)

    to_come = sum(better.stock)
    if starting(better) - starting(played) >= min(by, to_come / 4):
        yield Starts(starting(better), starting(played), to_come)


def _keeps(better: Sight, played: Sight) -> Iterator[Reason]:
    ours, theirs = _homes_lacking(better, spare=1), _homes_lacking(played, spare=1)
    if sum(ours.values()) < sum(theirs.values()):
        for rank in RANKS:
            for home, _ in _homes(better, rank):
                is_kept = _out(better, home) > _out(played, home)
                if is_kept and _out(better, rank) and ours[rank] < theirs[rank]:
                    yield Keeps(home, OfRank(rank, _out(better, rank)))


def _longer(better: Sight, played: Sight, by: int = 1) -> Iterator[Reason]:
    if (more := sum(played.heights) - sum(better.heights)) >= by:
        yield Longer(more)


def _digs(better: Sight, played: Sight) -> Iterator[Reason]:
    changed = [each for each in _heights(better, played) if each[1] != each[2]]
    for column, ours, theirs in changed:
        if theirs > max(each[1] for each in changed):
            yield Digs(column, ours, theirs)


def _uncovers(better: Sight, played: Sight) -> Iterator[Reason]:
    for column, ours, theirs in _heights(better, played):
        if 0 < ours < theirs:
            yield Uncovers(column, better.columns[column - 1][-1])


def _holds(better: Sight, played: Sight) -> Iterator[Reason]:
    for column, ours, theirs in _heights(better, played):
        if ours > theirs:
            yield Holds(column, better.columns[column - 1][-1])


def _heights(better: Sight, played: Sight) -> Iterator[tuple[int, int, int]]:
    return zip(count(1), better.heights, played.heights, strict=False)


# The most telling come first: the later ones often speak for the worse run too.
_FACTS = (
    _clears,
    partial(_longer, by=3),
    _strands_a_dead_end,
    _ready,
    _sheds,
    _starts,
    _strands,
    _keeps,
)
_SLIGHTER_FACTS = (_longer, partial(_ready, by=0), partial(_starts, by=1), _digs)


def _dead_ends(rules: Rules) -> tuple[int, ...]:
    return () if rules is Rules.WRAP else (KING, ACE)


def _out(end: Sight, rank: int) -> int:
    return sum(column.count(rank) for column in end.columns)


def _homes(end: Sight, rank: int) -> tuple[OfRank, ...]:
    tops = (top for top in RANKS if rank in ranks_that_fit(end.rules, top))
    return tuple(OfRank(top, _out(end, top) + end.stock[top - 1]) for top in tops)


def _homes_lacking(end: Sight, spare: int = 0) -> dict[int, int]:
    """By rank, how many more homes its cards would need to have one each, and so many to spare."""

    def lacking(rank: int) -> int:
        return _out(end, rank) + spare - sum(homes.number for homes in _homes(end, rank))

    return {rank: max(0, lacking(rank)) if _out(end, rank) else 0 for rank in RANKS}


def _longest_run(end: Sight, drawn: int) -> tuple[int, ...]:
    sight = end._replace(top=drawn)
    run = sight.runs()[-1]
    return tuple(sight.after(run[: played + 1]).top for played in range(len(run)))
