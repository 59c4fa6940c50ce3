"""The pieces that a table is put together from, each rendered once and remembered.

Rendering is most of what a move costs, and a move changes few of them. Their macros, in
templates/shared/pieces, must depend on their arguments and the language alone.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache, partial

from babel import Locale
from flask import get_template_attribute
from flask_babel import _, get_locale
from markupsafe import Markup

from app.caddie.par import par
from app.engine.cards import ACE, RANKS, Card
from app.engine.code import RoundCode
from app.engine.game import Game
from app.engine.position import PLAYS, Position
from app.engine.rules import Rules, ranks_that_fit
from app.store.leaderboard import Leader
from app.web.display import grades, labels
from app.web.plumbing.language import language


def _render(template: str, macro: str, *arguments: object) -> Markup:
    return Markup(get_template_attribute(f"shared/pieces/{template}.html", macro)(*arguments))


@lru_cache(maxsize=8192)
def _piece(_language: str, template: str, macro: str, *arguments: object) -> Markup:
    # The language is part of every key, or one player would be sent another's words.
    return _render(template, macro, *arguments)


def what_fits(rules: Rules) -> dict[str, str]:
    """For the page's script: by the top card's rank, the ranks that go on it."""
    return {
        top: "".join(RANKS[rank - 1] for rank in ranks_that_fit(rules, number))
        for number, top in enumerate(RANKS, start=ACE)
    }


def icon(name: str) -> Markup:
    return _piece("", "buttons", "icon", name)


def tools(can_undo: bool, can_restart: bool, can_redo: bool, can_hint: bool, url: str) -> Markup:
    return _piece(language(), "buttons", "tools", can_undo, can_restart, can_redo, can_hint, url)


def to_come(position: Position) -> Markup:
    """The ranks in the stock, in order of rank, which anyone can count."""
    ranks = "".join(str(card)[0] for card in sorted(position.stock))
    return _piece(language(), "cards", "to_come", ranks)


def stock(count: int, hinted: bool, playable: bool, is_better: bool) -> Markup:
    return _piece(language(), "cards", "stock", count, hinted, playable, is_better)


def counters(position: Position, *, number: int, holes: int, total: int | None = None) -> Markup:
    shown = [_counter("hole", number, holes), card_counters(position)]
    return _joined(shown if total is None else [*shown, _counter("round", total)])


def card_counters(position: Position) -> Markup:
    return _joined((_counter("left", position.left), _counter("stock", len(position.stock))))


def _counter(name: str, *values: int) -> Markup:
    # One at a time, as they are hardly ever the same twice when taken together.
    return _piece(language(), "score", "counter", name, *values)


def columns(position: Position, hinted: str, playable: bool, better: str = "") -> Markup:
    """`better` is a run, whose cards are numbered in their order."""
    plays, spoken = position.plays, language()
    return _joined(
        _column(spoken, move, cards, move in plays, move == hinted, playable, _turns(move, better))
        for move, cards in zip(PLAYS, position.columns, strict=True)
    )


def _turns(move: str, run: str) -> tuple[int, ...]:
    return tuple(turn for turn, play in enumerate(run, start=1) if play == move) if run else ()


def foundation(position: Position, run: int) -> Markup:
    # The cards under the top one are what shows while it is still in the air.
    spoken, top, cards = language(), position.top, position.foundation[-3:]
    pile = _joined(_piece(spoken, "cards", "on_foundation", card, card == top) for card in cards)
    return _joined((pile, _piece(spoken, "cards", "run", run)))


@dataclass(frozen=True, kw_only=True)
class Scored:
    score: int
    par: int
    best: int
    mark: str
    leader: int | None


def scorecard(game: Game, leader: Leader | None, title: str = "") -> Markup:
    round = game.round
    # A rival's score, or a later hole's par, would give a deal away.
    theirs = leader.scores if leader else (None,) * round.holes
    return _scorecard(
        get_locale(),  # its heading may have a date
        game.code,
        title,
        game.is_practice,
        game.is_aided,
        tuple(zip(round.scores, game.pars, game.bests, theirs, strict=False)),
        None if round.is_finished else round.number,
        None if game.hole.position.is_over else par(game.hole.start),
        sum(leader.scores) if leader else None,
    )


@lru_cache(maxsize=2048)
def _scorecard(
    _locale: Locale | None,
    code: RoundCode,
    title: str,
    is_practice: bool,
    is_aided: bool,
    figures: tuple[tuple[int, int, int, int | None], ...],
    current: int | None,
    current_par: int | None,
    to_beat: int | None,
) -> Markup:
    holes = [
        Scored(score=s, par=par, best=best, mark=grades.mark(s, par), leader=theirs)
        for s, par, best, theirs in figures
    ]
    return _render(
        "score",
        "scorecard",
        _heading(code, title, is_practice),
        is_aided,
        code.holes,
        holes,
        current,
        current_par,
        to_beat,
    )


def _heading(code: RoundCode, title: str, is_practice: bool) -> str:
    parts = (
        _("Practice") if is_practice else "",
        title or labels.round_title(code),
        labels.round_kind(code.kind),
    )
    return " · ".join(filter(None, parts))


@lru_cache(maxsize=8192)
def _column(
    spoken: str,
    move: str,
    cards: tuple[Card, ...],
    fits: bool,
    hinted: bool,
    playable: bool,
    turns: tuple[int, ...],
) -> Markup:
    card = partial(_piece, spoken, "cards", "in_column")
    turn = dict(zip(reversed(cards), turns, strict=False))
    covered = [card(each, playable, turn.get(each)) for each in cards[:-1]]
    exposed = [card(each, playable, turn.get(each), True, fits, hinted) for each in cards[-1:]]
    return _render("cards", "column", move, _joined(covered + exposed))


def _joined(pieces: Iterable[Markup]) -> Markup:
    return Markup("".join(pieces))
