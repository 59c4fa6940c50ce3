"""`python -m scripts.drills` remakes app/play/drills.txt, the drills that anyone can be set.

They are made ahead of time so that they open at once. Each is a turn in which the longest run is a
costly mistake. Their deals come from seeds that no round uses.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from app.caddie.costs import run_costs
from app.caddie.outlook import Outlook
from app.caddie.sight import Sight
from app.engine.deal import Deal, shuffled
from app.engine.position import DRAW, Position
from app.engine.rules import Rules
from app.play import drills
from app.play.drills import Drill

WANTED = {Rules.STANDARD: 500, Rules.WRAP: 150, Rules.STRICT: 150}
FEW_RUNS = 8  # drills with no more are set first
MAX_LEFT = 28  # cards in the columns. More are hard to take in, and slow to work out.


def found(rules: Rules) -> Iterator[Drill]:
    """At most one from a deal."""
    for seed in count():
        start = Position.dealt(Deal.of(shuffled(f"drill:{rules}:{seed}")), rules)
        yield from islice(_traps(start), 1)


def _traps(position: Position) -> Iterator[Drill]:
    while position.stock and not position.is_cleared:
        sight = Sight.of(position)
        runs = sight.runs()
        longest = [run for run in runs if len(run) == len(runs[-1])]
        if position.left <= MAX_LEFT and sight.plays:
            drill = Drill(position, run_costs(sight, Outlook(sight)))
            if all(map(drill.is_worth_setting, longest)):
                yield drill
        position = position.after(longest[0])
        position = position if position.is_cleared else position.after(DRAW)


def main() -> None:
    every = [each for rules, many in WANTED.items() for each in islice(found(rules), many)]
    lines = [each.text for each in sorted(every, key=lambda drill: len(drill.costs) > FEW_RUNS)]
    Path(drills.__file__).with_suffix(".txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
