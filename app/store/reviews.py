"""Finding a closed hole to look back on: the player's own, or a rival's."""

from typing import NamedTuple

from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.hole import Hole
from app.play.names import Player
from app.store import games, leaderboard
from app.store.rows import read_closed_hole


class HoleNotClosed(Exception):
    """A review shows the stock, so it waits for the attempt that counts to close the hole."""

    def __init__(self, number: int) -> None:
        self.number = number


class NoSuchGame(Exception):
    """It is neither the player's own nor on the round's leaderboard."""


class PlayedHole(NamedTuple):
    game_id: int
    game: Game
    number: int
    hole: Hole
    rival: Player | None  # None for the player's own
    attempt: int  # the player's own, which they came from and go back to
    open_holes: int  # how many of this game's holes the player may look back on


def played_hole(
    device: str, code: RoundCode, number: int, game_id: int, attempt: int
) -> PlayedHole:
    """From the game with that id or, with none, from that attempt of the player's."""
    first = games.load(device, code)
    if first is None or number > len(first.game.round.closed):
        raise HoleNotClosed(number)
    if game_id:
        rival, game = _game(device, code, game_id)
    else:
        mine = (attempt > 1 and games.load(device, code, attempt)) or first
        rival, game, game_id = None, mine.game, mine.id or 0
    open_holes = min(len(each.round.closed) for each in (game, first.game))
    if number > open_holes and rival:
        raise NoSuchGame
    if number > open_holes:
        raise HoleNotClosed(number)
    hole = read_closed_hole(game_id, game, number)
    attempt = attempt if rival else game.attempt
    return PlayedHole(game_id, game, number, hole, rival, attempt, open_holes)


def _game(device: str, code: RoundCode, game_id: int) -> tuple[Player | None, Game]:
    if game := games.own(device, code, game_id):
        return None, game
    if found := leaderboard.rival(code, game_id):
        return found
    raise NoSuchGame
