"""What a move or a run costs: the cards that it adds to the expected final score."""

from app.core.caddie.notes import Choice
from app.core.caddie.outlook import Outlook
from app.core.caddie.sight import Sight
from app.core.engine.position import DRAW


def choices(sight: Sight, outlook: Outlook | None = None) -> list[Choice]:
    """Every legal move, best first. An earlier outlook that still serves saves making one."""
    draws = [DRAW] if any(sight.stock) and any(sight.columns) else []
    if not sight.plays:
        return [Choice(move, 0) for move in draws]
    outlook = outlook or Outlook(sight)
    scores = {play: min(_scores(sight.after(play), outlook).values()) for play in sight.plays}
    scores |= {move: outlook.on_drawing(sight) for move in draws}
    best = min(scores.values())
    found = [Choice(move, round(score - best, 4)) for move, score in scores.items()]
    return sorted(found, key=lambda choice: choice.cost)


def run_costs(sight: Sight, outlook: Outlook) -> dict[str, float]:
    """For each run, what it costs to play it and then draw."""
    scores = _scores(sight, outlook)
    best = min(scores.values())
    return {run: round(score - best, 3) for run, score in scores.items()}


def _scores(sight: Sight, outlook: Outlook) -> dict[str, float]:
    return {run: outlook.on_drawing(sight.after(run)) for run in sight.runs()}
