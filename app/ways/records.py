"""Whether a hole or a round beat all that its player had done before."""

from sqlalchemy import Select

from app.core.engine.hole import RUN_STEPS, longest_run
from app.models import queries, records
from app.models.games import SavedGame
from app.ways.headlines import Facts
from app.web import visitor


def of_hole(saved: SavedGame) -> Facts:
    """The facts of the hole in play, once it is over."""
    game, run = saved.game, longest_run(saved.game.hole.moves)
    index, is_yet = game.round.number - 1, _is_longest(run, queries.games_of(visitor.device()))
    scores = (game.hole.position.score,)
    return Facts(scores, game.pars[index], game.bests[index], run, is_longest_yet=is_yet)


def of_round(saved: SavedGame) -> Facts:
    """A round is held against the games before it, so that a later one cannot take its heading."""
    mine, run = queries.games_of(visitor.device()), max(map(longest_run, saved.moves))
    begun = mine.where(SavedGame.id != saved.id, SavedGame.started_at <= saved.finished_at)
    return Facts(
        saved.scores,
        sum(saved.pars),
        sum(saved.bests),
        run,
        is_personal_best=_is_personal_best(saved, mine),
        is_longest_yet=_is_longest(run, begun),
    )


def _is_personal_best(saved: SavedGame, mine: Select[SavedGame]) -> bool:
    """There must be an earlier round to beat."""
    this = records.best_round(mine.filter_by(id=saved.id), saved.category)
    earlier = records.best_round(
        mine.where(SavedGame.finished_at < saved.finished_at), saved.category
    )
    return this is not None and earlier is not None and this < earlier


def _is_longest(run: int, earlier: Select[SavedGame]) -> bool:
    """There must be an earlier run to beat."""
    return run >= RUN_STEPS[0] and 0 < records.longest_run(earlier) < run
