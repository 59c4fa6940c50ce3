"""What each move costs, in the strokes that it adds to the expected final score."""

from typing import NamedTuple

from app.caddie.outlook import Outlook
from app.caddie.sight import Sight
from app.engine.position import DRAW


class Choice(NamedTuple):
    move: str
    cost: float
    run: str  # the best run that begins with the move; empty for a draw


def choices(sight: Sight, outlook: Outlook | None = None) -> list[Choice]:
    """Every legal move, best first. An earlier outlook that still serves saves making one."""
    draws = [DRAW] if any(sight.stock) and any(sight.columns) else []
    if not sight.plays:
        return [Choice(move, 0, "") for move in draws]
    runs = _Runs(outlook or Outlook(sight))
    scored = {play: runs.beginning_with(play, sight) for play in sight.plays}
    scored |= {move: (runs.outlook.on_drawing(sight), "") for move in draws}
    best = min(score for score, _ in scored.values())
    found = [Choice(move, round(score - best, 4), run) for move, (score, run) in scored.items()]
    return sorted(found, key=lambda choice: choice.cost)


class _Runs:
    """Finds the run with the lowest expected score. Each gives that score, and the run."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._known: dict[Sight, tuple[float, str]] = {}

    def beginning_with(self, play: str, sight: Sight) -> tuple[float, str]:
        score, rest = self._best(sight.after(play))
        return score, play + rest

    def _best(self, sight: Sight) -> tuple[float, str]:
        if sight not in self._known:
            # Stopping comes last, so that playing on wins a tie.
            runs = [self.beginning_with(play, sight) for play in sight.plays]
            runs.append((self.outlook.on_drawing(sight), ""))
            self._known[sight] = min(runs, key=lambda run: round(run[0], 4))
        return self._known[sight]
