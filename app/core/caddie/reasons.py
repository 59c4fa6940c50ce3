"""Why one run is better than another: a fact that is true of the one and false of the other.

A fact compares where the two runs end, and allows for the cards that each has already taken. Where
no fact holds, the difference is a matter of odds. docs/caddie.md lists the facts.
"""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.core.caddie import counts
from app.core.caddie.counts import RANKS, homes_left, in_columns, in_stock, next_run, starters
from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, KING
from app.core.engine.rules import Rules

TALL = 4  # cards in a column


class Why(StrEnum):
    """Pages give these names as `data-reason`."""

    CLEARS = "clears"
    LONGER = "longer"
    STRANDS = "strands"
    READY = "ready"
    SHEDS = "sheds"
    STARTS = "starts"
    KEEPS = "keeps"
    DIGS = "digs"
    ODDS = "odds"


class Reason(NamedTuple):
    why: Why
    rank: int = 0  # that the fact is about
    kept: int = 0  # the rank of a card that only the worse run takes, and that those cards need


def reason(sight: Sight, better: str, worse: str) -> Reason:
    return next(_Comparison(sight, better, worse).facts(), Reason(Why.ODDS))


def digs(sight: Sight, better: str, worse: str) -> bool:
    """Whether the better run shortens a tall column, be that its most telling fact or not."""
    return any(_Comparison(sight, better, worse).digs())


class _Comparison:
    """Each fact is a method that yields a reason only if the fact holds."""

    def __init__(self, sight: Sight, better: str, worse: str) -> None:
        self.better, self.worse = sight.after(better), sight.after(worse)
        self.lead = len(better) - len(worse)  # the cards that the better run takes more
        self.tallest = counts.tallest_played(sight, better), counts.tallest_played(sight, worse)
        self.dead_ends = () if sight.rules is Rules.WRAP else (KING, ACE)
        self.to_come = sum(sight.stock)

    def facts(self) -> Iterator[Reason]:
        """The most telling come first."""
        yield from self.clears()
        if not self.to_come:
            yield from self.longer(by=1)
            return
        yield from self.longer(by=3)
        yield from self.strands(self.dead_ends)
        yield from self.ready(by=0.5)
        yield from self.sheds()
        yield from self.starts(by=min(2, self.to_come / 4))
        yield from self.strands(RANKS)
        yield from self.keeps(spare=1)
        yield from self.longer(by=1)
        yield from self.ready(by=0)
        yield from self.starts(by=1)
        yield from self.ready_for_one_rank(by=2)
        yield from self.keeps(spare=2)
        yield from self.digs()

    def clears(self) -> Iterator[Reason]:
        if not any(self.better.columns):
            yield Reason(Why.CLEARS)

    def longer(self, by: int) -> Iterator[Reason]:
        if self.lead >= by:
            yield Reason(Why.LONGER)

    def strands(self, ranks: Iterable[int]) -> Iterator[Reason]:
        """After the worse run, more cards outnumber all those that they could go on."""
        for rank in self._better_off_for_homes(spare=0):
            if rank in ranks:
                yield Reason(Why.STRANDS, rank, self._kept_home(rank))

    def keeps(self, spare: int) -> Iterator[Reason]:
        """The better run leaves a home for cards that have fewer than so many to spare."""
        for rank in self._better_off_for_homes(spare):
            if in_columns(self.better, rank) and (kept := self._kept_home(rank)):
                yield Reason(Why.KEEPS, rank, kept)

    def ready(self, by: float) -> Iterator[Reason]:
        """On average over the cards to come, the next run gains more than so many cards."""
        if sum(self._gains.values()) > by * self.to_come:
            yield Reason(Why.READY, max(self._gains, key=self._gains.__getitem__))

    def ready_for_one_rank(self, by: int) -> Iterator[Reason]:
        """A run that is left ready can wait for its card, so one large gain is reason enough."""
        for rank, gain in self._gains.items():
            if gain >= by * in_stock(self.better, rank):
                yield Reason(Why.READY, rank)

    def sheds(self) -> Iterator[Reason]:
        shed = {
            rank: in_columns(self.worse, rank) - in_columns(self.better, rank)
            for rank in self.dead_ends
        }
        if sum(shed.values()) > 0:
            yield Reason(Why.SHEDS, max(shed, key=shed.__getitem__))

    def starts(self, by: float) -> Iterator[Reason]:
        # A card that is held back can always start a run later, which alone is no gain.
        is_no_loss = self.lead >= 0 or sum(self._gains.values()) > 0
        if is_no_loss and starters(self.better) - starters(self.worse) >= by:
            yield Reason(Why.STARTS)

    def digs(self) -> Iterator[Reason]:
        better, worse = self.tallest
        if better >= TALL and better > worse:
            yield Reason(Why.DIGS)

    @cached_property
    def _gains(self) -> dict[int, int]:
        """By the rank drawn next, what its run gains, times the stock's cards of that rank.

        The next run has first to make up for the cards that the better run has held back.
        """
        held_back = max(0, -self.lead)

        def gain(rank: int) -> int:
            return len(next_run(self.better, rank)) - len(next_run(self.worse, rank)) - held_back

        stock = {rank: in_stock(self.better, rank) for rank in RANKS}
        return {rank: gain(rank) * many for rank, many in stock.items() if many}

    def _better_off_for_homes(self, spare: int) -> list[int]:
        """The ranks that lack fewer homes after the better run, if the whole table does too."""
        saved = {
            rank: _homes_lacking(self.worse, rank, spare) - _homes_lacking(self.better, rank, spare)
            for rank in RANKS
        }
        return [rank for rank in RANKS if saved[rank] > 0] if sum(saved.values()) > 0 else []

    def _kept_home(self, rank: int) -> int:
        """A rank by which the better run leaves these cards more homes, or 0 if it leaves none."""
        if homes_left(self.better, rank) <= homes_left(self.worse, rank):
            return 0
        homes = counts.homes(self.better.rules, rank)
        return next(h for h in homes if in_columns(self.better, h) > in_columns(self.worse, h))


def _homes_lacking(sight: Sight, rank: int, spare: int) -> int:
    """How many more homes the cards of this rank need, to have one each and so many to spare."""
    cards = in_columns(sight, rank)
    return max(0, cards + spare - homes_left(sight, rank)) if cards else 0
