"""`python -m scripts.drills` remakes app/coaching/drills.txt, the drills that anyone can be set.

They are made ahead of time so that they open at once. Each is a turn in which the longest run is a
costly mistake. Their deals come from seeds that no round uses.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from app import coaching
from app.core.caddie.costs import run_costs
from app.core.caddie.drill import COSTLY, NEAR_TIE, Drill
from app.core.caddie.outlook import Outlook
from app.core.caddie.sight import Sight
from app.core.engine.deal import Deal, shuffled
from app.core.engine.position import DRAW, Position
from app.core.engine.rules import Rules

WANTED = {Rules.STANDARD: 500, Rules.WRAP: 150, Rules.STRICT: 150}
FEW_RUNS = 8  # drills with no more are set first
MAX_RUNS = 40
UNCLEAR = 0.35  # from this cost up to a near-tie, a run might be a mistake or not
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
            is_a_trap = _is_clear(drill) and all(_is_costly(drill, run) for run in longest)
            if is_a_trap and _is_explained(drill):
                yield drill
        position = position.after(longest[0])
        position = position if position.is_cleared else position.after(DRAW)


def _is_clear(drill: Drill) -> bool:
    is_close = any(UNCLEAR < cost < NEAR_TIE for cost in drill.costs.values())
    return len(drill.costs) <= MAX_RUNS and not is_close


def _is_explained(drill: Drill) -> bool:
    """Whatever the player answers, the caddie has a reason to give that can be counted."""
    right = (run for run in drill.costs if drill.is_good(run))
    is_praised = all(drill.explains(drill.trap, better=run) for run in right)
    return is_praised and all(map(drill.explains, drill.wrong_runs))


def _is_costly(drill: Drill, run: str) -> bool:
    mistake = drill.turn.mistake(run)
    return bool(mistake and mistake.cost >= COSTLY)


def main() -> None:
    every = [each for rules, many in WANTED.items() for each in islice(found(rules), many)]
    lines = [each.text for each in sorted(every, key=lambda drill: len(drill.costs) > FEW_RUNS)]
    Path(coaching.__file__).with_name("drills.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
