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
    open_holes: int  # how many of this round's holes the player may look back on


def open_holes(device: str, code: RoundCode) -> int:
    first = games.load(device, code)
    return len(first.game.round.closed) if first else 0


def played_hole(device: str, code: RoundCode, number: int, game_id: int) -> PlayedHole:
    """From that game or, if it has not got so far, from the player's latest that has."""
    if number > (count := open_holes(device, code)):
        raise HoleNotClosed(number)
    rival, game = _game(device, code, game_id) if game_id else (None, None)
    if game is None or len(game.round.closed) < number:
        if not (latest := games.last_attempt(device, code, closed=number)):
            raise NoSuchGame
        rival, (game_id, game) = None, latest
    hole = read_closed_hole(game_id, game, number)
    return PlayedHole(game_id, game, number, hole, rival, count)


def _game(device: str, code: RoundCode, game_id: int) -> tuple[Player | None, Game]:
    if game := games.own(device, code, game_id):
        return None, game
    if found := leaderboard.rival(code, game_id):
        return found
    raise NoSuchGame
