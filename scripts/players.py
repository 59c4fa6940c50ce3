"""Simple players who cannot see the stock, and the caddie as one. Deals are measured by them."""

from collections.abc import Callable, Iterator
from random import Random

from app.core.caddie.costs import choices
from app.core.caddie.outlook import Outlook
from app.core.caddie.sight import Sight
from app.core.engine.position import DRAW, Position

Style = Callable[[Position, Random], str]  # the next moves, when a card fits


def any_card(position: Position, random: Random) -> str:
    run = ""
    while position.plays:
        run += random.choice(position.plays)
        position = position.after(run[-1])
    return run


def longest_run(position: Position, random: Random) -> str:
    runs = Sight.of(position).runs()
    return random.choice([run for run in runs if len(run) == len(runs[-1])])


def ordinary(position: Position, random: Random) -> str:
    """The player by whom the game's defaults are measured: careful on three turns in four."""
    return (longest_run if random.random() < 0.75 else any_card)(position, random)


class Caddie:
    """A style for one hole, by the same outlooks that a review would judge it by."""

    outlook: Outlook | None = None

    def __call__(self, position: Position, _random: Random) -> str:
        sight = Sight.of(position)
        if not (self.outlook and self.outlook.still_serves(sight)):
            self.outlook = Outlook(sight)
        return choices(sight, self.outlook)[0].move


def line(start: Position, style: Style, random: Random) -> str:
    moves, position = "", start
    while not position.is_over:
        turn = style(position, random) if position.plays else DRAW
        moves, position = moves + turn, position.after(turn)
    return moves


def clears(start: Position, style: Style, seed: str) -> Iterator[bool]:
    random = Random(seed)
    while True:
        yield start.after(line(start, style, random)).is_cleared


def clear_rate(start: Position, style: Style, playouts: int, seed: str = "") -> float:
    tries = clears(start, style, seed)
    return sum(next(tries) for _ in range(playouts)) / playouts


def advised_line(position: Position) -> str:
    """Always the first move that `golf advise` lists."""
    moves = ""
    while not position.is_over:
        moves += choices(Sight.of(position))[0].move
        position = position.after(moves[-1])
    return moves
