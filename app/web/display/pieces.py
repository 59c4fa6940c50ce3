"""The pieces that a table is put together from, each rendered once and remembered.

Rendering is most of what a move costs, and a move changes few of them. Their macros, in
templates/shared/pieces, must depend on their arguments and the language alone.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from flask import get_template_attribute
from flask_babel import _
from markupsafe import Markup

from app.engine.cards import Card
from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.position import PLAYS, Position
from app.engine.round import HOLES
from app.store.leaderboard import Leader
from app.web.display import grades, words
from app.web.plumbing.language import language


def _render(template: str, macro: str, *arguments: object) -> Markup:
    return Markup(get_template_attribute(f"shared/pieces/{template}.html", macro)(*arguments))


def _remembered(template: str, macro: str) -> Callable[..., Markup]:
    # The language is part of every key, or one player would be sent another's words.
    cached = lru_cache(maxsize=2048)(lambda _language, *given: _render(template, macro, *given))
    return lambda *arguments: cached(language(), *arguments)


icon = _remembered("buttons", "icon")
tools = _remembered("buttons", "tools")
stock = _remembered("cards", "stock")
counters = _remembered("score", "counters")
_in_column = _remembered("cards", "in_column")
_on_foundation = _remembered("cards", "on_foundation")


def columns(position: Position, hinted: str, playable: bool, better: str = "") -> Markup:
    """`better` is a run, whose cards are numbered in their order."""
    plays, spoken = position.plays, language()
    return _joined(
        _column(spoken, move, cards, move in plays, move == hinted, playable, _turns(move, better))
        for move, cards in zip(PLAYS, position.columns, strict=True)
    )


def _turns(move: str, run: str) -> tuple[int, ...]:
    return tuple(turn for turn, play in enumerate(run, start=1) if play == move) if run else ()


def foundation(position: Position) -> Markup:
    # The cards under the top one are what shows while it is still in the air.
    return _joined(_on_foundation(card, card == position.top) for card in position.foundation[-3:])


class Scored(NamedTuple):
    score: int
    par: int
    best: int
    mark: str
    leader: int | None


def scorecard(game: Game, leader: Leader | None) -> Markup:
    round = game.round
    # Only the holes that are over: par, or a rival's score, would give a deal away.
    theirs = leader.scores if leader else (None,) * HOLES
    return _scorecard(
        language(),
        game.code,
        game.is_practice,
        tuple(zip(round.scores, game.pars, game.bests, theirs, strict=False)),
        None if round.is_finished else round.number,
        sum(leader.scores) if leader else None,
    )


@lru_cache(maxsize=2048)
def _scorecard(
    _language: str,
    code: RoundCode,
    is_practice: bool,
    figures: tuple[tuple[int, int, int, int | None], ...],
    current: int | None,
    to_beat: int | None,
) -> Markup:
    holes = [Scored(s, par, best, grades.mark(s, par), theirs) for s, par, best, theirs in figures]
    return _render("score", "scorecard", _heading(code, is_practice), holes, current, to_beat)


def _heading(code: RoundCode, is_practice: bool) -> str:
    parts = (_("Practice") if is_practice else "", words.round_title(code), words.round_kind(code))
    return " · ".join(filter(None, parts))


@lru_cache(maxsize=8192)
def _column(
    _language: str,
    move: str,
    cards: tuple[Card, ...],
    fits: bool,
    hinted: bool,
    playable: bool,
    turns: tuple[int, ...],
) -> Markup:
    turn = dict(zip(reversed(cards), turns, strict=False))
    covered = [_in_column(card, playable, turn.get(card)) for card in cards[:-1]]
    exposed = [
        _in_column(card, playable, turn.get(card), True, fits, hinted) for card in cards[-1:]
    ]
    return _render("cards", "column", move, _joined(covered + exposed))


def _joined(pieces: Iterable[Markup]) -> Markup:
    return Markup("".join(pieces))
