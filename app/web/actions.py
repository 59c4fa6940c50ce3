"""What a press on the table asks for, and the game that comes of it."""

from collections.abc import Mapping
from typing import NamedTuple

from app.engine.cards import Card, UnknownCard
from app.engine.game import Game
from app.engine.position import DRAW, PLAYS, IllegalMove
from app.web import fields, solving

PLAY = "play"
BUTTONS = ("draw", "undo", "redo", "restart", "hint", "next")


class Action(NamedTuple):
    name: str  # PLAY, or one of the BUTTONS
    card: Card | None = None  # a click names the card to play
    column: str = ""  # a key names its column


def parse(form: Mapping[str, str]) -> Action:
    if sum(name in form for name in ("card", "column", "action")) > 1:
        fields.refuse("action")
    if "card" in form:
        try:
            return Action(PLAY, card=Card.parse(form["card"]))
        except UnknownCard:
            fields.refuse("card")
    if "column" in form:
        return Action(PLAY, column=fields.choice(form, "column", tuple(PLAYS)))
    return Action(fields.choice(form, "action", BUTTONS))


def apply(action: Action, game: Game) -> Game:
    """Raises IllegalMove if the rules refuse it."""
    game = _apply(action, game)
    return game.with_best(solving.best_score(game.hole.start)) if game.awaits_best else game


def _apply(action: Action, game: Game) -> Game:
    match action.name:
        case "draw":
            return game.move(DRAW)
        case "undo":
            return game.undo()
        case "redo":
            return game.redo()
        case "restart":
            return game.restart()
        case "next":
            return game.next_hole()
        case "hint":
            return _hinted(game)
    position = game.hole.position
    return game.move(position.move_that_plays(action.card) if action.card else action.column)


def _hinted(game: Game) -> Game:
    if game.hole.position.is_over:
        raise IllegalMove("This hole is over.")
    # Asking again for the hint that is already showing does not count as another.
    return game if game.hint else game.with_hint(solving.hint(game.hole.position))
