"""Parts of the table that a move seldom changes, rendered once and remembered.

They are most of the work of rendering. Their macros must depend on their arguments alone.
"""

from functools import lru_cache

from flask import get_template_attribute
from markupsafe import Markup

from app.engine.cards import Card
from app.engine.game import Game
from app.store.leaderboard import Leader
from app.web import links


def column_html(cards: tuple[Card, ...], fits: bool, hinted: bool, playable: bool) -> Markup:
    return _rendered("partials/cards.html", "column", cards, fits, hinted, playable)


def foundation_html(card: Card, is_top: bool) -> Markup:
    return _rendered("partials/cards.html", "on_foundation", card, is_top)


def scorecard_html(game: Game, leader: Leader | None) -> Markup:
    round, code = game.round, game.round.course.code
    heading = f"{links.round_title(code)} · {links.round_kind(code)}"
    return _rendered(
        "partials/score.html",
        "scorecard",
        f"Practice · {heading}" if game.is_practice else heading,
        round.scores,
        game.bests[: len(round.scores)],
        None if round.is_finished else round.number,
        leader.scores if leader else None,
    )


@lru_cache(maxsize=8192)
def _rendered(template: str, macro: str, *arguments: object) -> Markup:
    return Markup(get_template_attribute(template, macro)(*arguments))
