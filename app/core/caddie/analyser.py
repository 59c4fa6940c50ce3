"""Having the caddie go over a hole. This loads NumPy, so only the background process imports it."""

from collections.abc import Iterator
from typing import NamedTuple

from app.core.caddie.analysis import Analysis, Findings
from app.core.caddie.costs import run_costs
from app.core.caddie.drill import COSTLY, Drill
from app.core.caddie.notes import Turn, runs_of
from app.core.caddie.outlook import Outlook
from app.core.caddie.sight import Sight
from app.core.engine.position import Position


def analyse(start: Position, moves: str, on_hint: tuple[int, ...] = ()) -> Findings:
    """A turn in which any move was made on a hint is not the player's, and is passed over."""
    turns = list(_turns(start, moves))
    own = [t for t in turns if not any(t.step <= n <= t.step + len(t.run) for n in on_hint)]
    lost, mistakes, praises, drills, outlook = 0.0, [], [], [], None
    for step, position, run in own:
        sight = Sight.of(position)
        if not (outlook and outlook.still_serves(sight)):
            outlook = None  # so that its memory is free for the next
            outlook = Outlook(sight)
        turn = Turn(sight, run_costs(sight, outlook))
        lost += turn.cost(run)
        if praise := turn.praise(run, step):
            praises.append(praise)
        if mistake := turn.mistake(run, step):
            mistakes.append(mistake)
        if mistake and mistake.cost >= COSTLY:
            drills.append((_drill(position, turn, outlook), run, mistake.cost))
    best = max(praises, key=lambda each: each.gain, default=None)
    share = round(len(own) / len(turns), 2) if turns else 1
    to_set = tuple((drill, cost) for drill, run, cost in drills if _is_worth_setting(drill, run))
    return Findings(Analysis(round(lost, 2), tuple(mistakes), best, share), to_set)


def _drill(position: Position, turn: Turn, outlook: Outlook) -> Drill:
    # An outlook from before the draw is not exact enough to mark an answer by.
    is_exact = outlook.stock == turn.sight.stock
    costs = turn.costs if is_exact else run_costs(turn.sight, Outlook(turn.sight))
    return Drill(position, dict(costs))


def _is_worth_setting(drill: Drill, played: str) -> bool:
    return not drill.is_good(played) and drill.explains(played) and drill.has_a_lesson


class _PlayedTurn(NamedTuple):
    step: int  # the moves before it
    position: Position
    run: str


def _turns(start: Position, moves: str) -> Iterator[_PlayedTurn]:
    """The turns in which the player had a choice."""
    for step, run in runs_of(moves):
        if (position := start.after(moves[:step])).plays:
            yield _PlayedTurn(step, position, run)
