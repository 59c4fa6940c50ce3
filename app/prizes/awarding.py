"""Writing what a press has won. This runs in the transaction that stores the press."""

from sqlalchemy import update

from app.core.engine.game import Game
from app.core.prizes.adding_up import added_up, bearing_on, counts_for_streak
from app.core.prizes.goals import GOALS
from app.core.prizes.play import Play
from app.core.prizes.prize import HOLES, RUN, WINS, WON, Levels, Prize, better_of
from app.database import db
from app.models import prizes
from app.models.games import SavedGame
from app.models.players import Player
from app.web import visitor

_ALWAYS = [each for goal in GOALS for each in (goal.prize, goal.record)]


def award(saved: SavedGame, before: Game) -> None:
    """`before` is the game as it was last stored, and the press has ended or closed a hole."""
    game, player_id = saved.game, saved.player_id
    held = prizes.held(player_id, [*_ALWAYS, *bearing_on(game.code)])
    earned = Play.of(game).earned | _streak_day(game) | _wins(saved, before)
    if new_clears := len(game.clears) - len(before.clears):
        earned[HOLES] = held.get(HOLES, 0) + new_clears
    levels = added_up(better_of(held, earned))
    raised = {prize: level for prize, level in levels.items() if level != held.get(prize)}
    if RUN in raised and RUN not in held:  # a first run beats no other, so it is not news
        prizes.keep(player_id, {RUN: raised.pop(RUN)})
    prizes.keep(player_id, raised, at=saved.played_at)


def _streak_day(game: Game) -> Levels:
    day = game.code.day
    return {Prize.streak_day(day): WON} if day and counts_for_streak(day, visitor.today()) else {}


def _wins(saved: SavedGame, before: Game) -> Levels:
    """A quick deal is judged the first time that it is over, before anything can be taken back."""
    game = saved.game
    if not game.code.kind.is_quick or not game.counts or before.bests:
        return {}
    is_won = game.clears and not game.is_aided
    counted = update(Player).values(wins_in_a_row=Player.wins_in_a_row + 1 if is_won else 0)
    wins = db.session.scalar(counted.filter_by(id=saved.player_id).returning(Player.wins_in_a_row))
    return {WINS: wins} if wins else {}
