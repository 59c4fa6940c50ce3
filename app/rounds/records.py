"""Whether a hole or a round beat all that its player had done before."""

from sqlalchemy import ColumnElement, Select

from app.engine.hole import RUN_STEPS, longest_run
from app.games import queries
from app.games.models import SavedGame
from app.rounds.headlines import Facts
from app.web import visitor


def of_hole(saved: SavedGame) -> Facts:
    """The hole in play, once it is over."""
    game, run = saved.game, longest_run(saved.game.hole.moves)
    index, is_yet = game.round.number - 1, _is_longest(run, queries.games_of(visitor.device()))
    scores = (game.hole.position.score,)
    return Facts(scores, game.pars[index], game.bests[index], run, is_longest_yet=is_yet)


def of_round(saved: SavedGame) -> Facts:
    """Against the games before it, so that a later one does not take its heading away."""
    mine, run = queries.games_of(visitor.device()), max(map(longest_run, saved.moves))
    begun = mine.where(SavedGame.id != saved.id, SavedGame.started_at <= saved.finished_at)
    alike = begun.filter_by(attempt=1, kind=saved.kind, is_aided=False).where(
        SavedGame.to_par.is_not(None), SavedGame.finished_at < saved.finished_at
    )
    to_par, counts = sum(saved.scores) - sum(saved.pars), saved.attempt == 1 and not saved.is_aided
    return Facts(
        saved.scores,
        sum(saved.pars),
        sum(saved.bests),
        run,
        is_personal_best=counts and _beats_all(alike, SavedGame.to_par <= to_par),
        is_longest_yet=_is_longest(run, begun),
    )


def _is_longest(run: int, games: Select[SavedGame]) -> bool:
    with_runs = games.where(SavedGame.longest_run > 0)
    return run >= RUN_STEPS[0] and _beats_all(with_runs, SavedGame.longest_run >= run)


def _beats_all(games: Select[SavedGame], is_as_good: ColumnElement[bool]) -> bool:
    """There must be one to beat."""
    return not queries.exists(games.where(is_as_good)) and queries.exists(games)
