"""Having the caddie go over a hole. This loads NumPy, so only the background process imports it."""

from collections.abc import Iterator

from app.caddie.costs import run_costs
from app.caddie.notes import Turn
from app.caddie.outlook import Outlook
from app.caddie.sight import Sight
from app.engine.position import DRAW, Position
from app.play.drills import Drill
from app.play.study import Analysis, Study


def study(start: Position, moves: str) -> Study:
    lost, mistakes, drills, outlook = 0.0, [], [], None
    for step, position, run in _turns(start, moves):
        sight = Sight.of(position)
        if not (outlook and outlook.still_serves(sight)):
            outlook = None  # so that its memory is free for the next
            outlook = Outlook(sight)
        turn = Turn(sight, run_costs(sight, outlook))
        lost += turn.cost(run)
        if mistake := turn.mistake(run, step):
            mistakes.append(mistake)
            drill = Drill(position, dict(turn.costs))
            # An outlook from before the draw is not exact enough to mark an answer by.
            if step and outlook.stock == sight.stock and drill.is_worth_setting(run):
                drills.append((drill.text, mistake.cost))
    return Study(Analysis(round(lost, 2), tuple(mistakes)), tuple(drills))


def _turns(start: Position, moves: str) -> Iterator[tuple[int, Position, str]]:
    """Each turn that had a choice: the moves before it, its position and the run played."""
    step = 0
    for run in moves.split(DRAW):
        if (position := start.after(moves[:step])).plays:
            yield step, position, run
        step += len(run) + 1
