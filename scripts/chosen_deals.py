"""`python -m scripts.chosen_deals` prints the deals of app/core/engine/chosen.py.

Those are pinned for ever, since round codes stand for them. This shows how they were found, and it
takes 40 minutes. It sorts them by the caddie's reasons, which are not pinned, so it may find some
others.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app.core.caddie import reasons
from app.core.caddie.costs import run_costs
from app.core.caddie.notes import MISTAKE, Turn, runs_of
from app.core.caddie.outlook import Outlook
from app.core.caddie.par import par
from app.core.caddie.reasons import Why
from app.core.caddie.sight import Sight
from app.core.engine.cards import ACE, KING, RANKS
from app.core.engine.deal import COLUMN_HEIGHT, COLUMNS, TABLEAU_SIZE, Deal, with_suits
from app.core.engine.position import Position
from app.core.engine.rules import Rules
from scripts.players import advised_line, any_card, clear_rate, clears, longest_run

OPENING_HOLES, HOLES_IN_A_REGION = 24, 18
BATCH = 200_000
EASY = 0.9  # so that, measured afresh, each is above 0.85

Decks = NDArray[np.int8]


class Region(NamedTuple):
    idea: str
    turns: int  # at least so many turn on the idea
    any_card: tuple[float, float]  # the least and the most often that each style clears a hole
    longest_run: tuple[float, float]


REGIONS = (
    Region("runs", 1, (EASY, 1), (0.85, 1)),
    Region("tall columns", 2, (0.35, 0.8), (0.85, 1)),
    Region("dead ends", 2, (0, 0.25), (0.85, 1)),
    Region("keeping back", 1, (0, 0.12), (0.55, 0.85)),
    Region("stopping short", 2, (0, 0.08), (0.15, 0.45)),
    Region("counting", 3, (0, 0.03), (0, 0.04)),
)


def start_of(ranks: str) -> Position:
    return Position.dealt(Deal.of(with_suits(ranks, "")), Rules.STANDARD)


def candidates(seed: int, least: float) -> Iterator[str]:
    """Random deals, less those that a few cheap playouts show to be much too hard."""
    random = np.random.default_rng(seed)
    while True:
        decks = random.permuted(np.tile(np.arange(52, dtype=np.int8) % 13, (BATCH, 1)), axis=1)
        for _ in range(int(least * 8)):
            decks = decks[_any_card_clears(decks, random)]
        yield from ("".join(RANKS[rank] for rank in deck) for deck in decks)


def _any_card_clears(decks: Decks, random: np.random.Generator) -> NDArray[np.bool_]:
    rows, feet = np.arange(len(decks)), np.arange(COLUMNS) * COLUMN_HEIGHT - 1
    heights = np.full((len(decks), COLUMNS), COLUMN_HEIGHT)
    for drawn in range(TABLEAU_SIZE, 52):
        playing, top = rows, decks[:, drawn]
        while len(playing):
            exposed = decks[playing[:, None], feet + heights[playing]]
            fits = (abs(exposed - top[:, None]) == 1) & (heights[playing] > 0)
            column, goes_on = (fits * (1 + random.random(fits.shape))).argmax(1), fits.any(1)
            playing, column = playing[goes_on], column[goes_on]
            top = exposed[goes_on, column]
            heights[playing, column] -= 1
    return np.asarray(heights.sum(1) == 0)


def ideas(start: Position, moves: str) -> Counter[str]:
    """For each idea, the turns of a line at which a run that goes to its end is a mistake by it."""
    found = Counter[str]()
    for step, run in runs_of(moves):
        sight = Sight.of(start.after(moves[:step]))
        if not (sight.plays and any(sight.stock)):
            continue
        turn = Turn(sight, run_costs(sight, Outlook(sight)))
        ends = (each for each in sight.runs() if not sight.after(each).plays)
        mistakes = [each for each in ends if turn.cost(each) - turn.cost(run) >= MISTAKE]
        found.update({_idea(reasons.reason(sight, run, each)) for each in mistakes})
        found["tall columns"] += any(reasons.digs(sight, run, each) for each in mistakes)
        found["stopping short"] += bool(mistakes and sight.after(run).plays)
    return found


def _idea(reason: reasons.Reason) -> str:
    if reason.why is Why.STRANDS:
        return "dead ends" if reason.rank in (ACE, KING) else "keeping back"
    return {
        Why.LONGER: "runs",
        Why.SHEDS: "dead ends",
        Why.KEEPS: "keeping back",
        Why.READY: "counting",
        Why.STARTS: "counting",
    }.get(reason.why, "")


def holes(number: int, region: Region) -> Iterator[tuple[float, str]]:
    """Each with how easy it is."""
    for ranks in candidates(number, region.any_card[0]):
        start = start_of(ranks)
        if region.longest_run[0] > 0.5 and not all(islice(clears(start, longest_run, "first"), 2)):
            continue
        if par(start) > 0 or not _is_within(clear_rate(start, longest_run, 20), region.longest_run):
            continue
        rates = (
            clear_rate(start, any_card, 600, "again"),
            clear_rate(start, longest_run, 300, "again"),
        )
        if not all(map(_is_within, rates, (region.any_card, region.longest_run))):
            continue
        moves = advised_line(start)
        if start.after(moves).is_cleared and ideas(start, moves)[region.idea] >= region.turns:
            yield sum(rates), ranks


def _is_within(rate: float, bounds: tuple[float, float]) -> bool:
    return bounds[0] <= rate <= bounds[1]


def main() -> None:
    easy = (
        each for each in candidates(0, EASY) if clear_rate(start_of(each), any_card, 600) >= EASY
    )
    print("opening", *islice(easy, OPENING_HOLES), sep="\n", flush=True)
    for number, region in zip(count(1), REGIONS, strict=False):
        easiest_first = sorted(islice(holes(number, region), HOLES_IN_A_REGION), reverse=True)
        print(region.idea, *(ranks for _, ranks in easiest_first), sep="\n", flush=True)


if __name__ == "__main__":
    main()
