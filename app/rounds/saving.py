"""Writing a game's row, and all that it has won."""

from app.challenges import models as challenges
from app.clubs.models import my_weeks
from app.coaching import queue
from app.core.engine.game import Game
from app.database import db, transaction
from app.models.games import SavedGame
from app.models.players import Player
from app.prizes.awarding import award
from app.ways import way_of
from app.web import limits, visitor


def save(saved: SavedGame, game: Game) -> None:
    """Raises IntegrityError or StaleDataError if another request has got in since the load."""
    before = saved.game
    saved.record(game)
    if game.hole.position.is_over or game.round.closed != before.round.closed:
        _store_with_winnings(saved, before)
    elif saved.id:
        saved.save_move()
    else:
        store(saved)


def store(saved: SavedGame) -> None:
    _count_if_new(saved)
    with transaction():
        _add(saved)


def _store_with_winnings(saved: SavedGame, before: Game) -> None:
    """Whatever a hole or a round earns is written here, in the transaction of its last press."""
    _count_if_new(saved)
    if saved.is_finished:
        total_up(saved)
    with transaction():
        _add(saved)
        award(saved, before)
        if saved.is_finished:
            my_weeks.hand_in(saved)
    if saved.is_finished:
        queue.wake()


def total_up(saved: SavedGame) -> None:
    """Fill in the figures by which leaderboards and statistics find a finished game."""
    saved.total, saved.finished_at = sum(saved.scores), saved.played_at
    saved.category, saved.to_par = way_of(saved.code).category, saved.total - sum(saved.pars)
    holes = zip(saved.scores, saved.pars, strict=True)
    saved.holes_at_par = sum(score <= par for score, par in holes)


def _count_if_new(saved: SavedGame) -> None:
    if not saved.id:
        limits.hit(limits.ROWS)


def _add(saved: SavedGame) -> None:
    saved.player_id = saved.player_id or Player.get_or_create(visitor.device()).id
    db.session.add(saved)
    challenges.accept(saved.player_id, saved.code)
