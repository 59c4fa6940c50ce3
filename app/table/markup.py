"""What the table's templates call on."""

from functools import lru_cache

from flask import g, request
from flask_wtf.csrf import generate_csrf
from jinja2.runtime import Macro
from markupsafe import Markup

from app.core.engine.cards import ACE, RANKS
from app.core.engine.hole import RUN_STEPS
from app.core.engine.position import Position
from app.core.engine.rules import Rules, ranks_that_fit
from app.web.language import language


def cached(macro: Macro, **arguments: object) -> Markup:
    """Call a macro, or recall its markup. It may use its arguments, translations and `url_for`.

    Rendering is most of what a move costs, and a move changes little of the table.
    """
    if (variant := g.get("markup_variant")) is None:
        variant = g.markup_variant = language(), request.script_root
    return _call(macro, variant, **arguments)


@lru_cache(maxsize=4096)  # a table in play needs about ten
def _call(macro: Macro, _variant: tuple[str, str], /, **arguments: object) -> Markup:
    return Markup(macro(**arguments))


def table_token() -> str:
    """The CSRF token that came with a move has just been checked, and saves signing another."""
    return request.form.get("csrf_token") or str(generate_csrf())


def what_fits(rules: Rules) -> dict[str, str]:
    """The ranks that go on each top card's rank, for the page's script."""
    return {
        top: "".join(RANKS[rank - 1] for rank in ranks_that_fit(rules, number))
        for number, top in enumerate(RANKS, start=ACE)
    }


def ranks_to_come(position: Position) -> str:
    """The stock's ranks, sorted, as anyone can count them from the cards that they have seen."""
    return "".join(str(card)[0] for card in sorted(position.stock))


def turns(move: str, run: str) -> tuple[int, ...]:
    """The places in a run, counted from 1, at which it plays from that column."""
    return tuple(turn for turn, play in enumerate(run, start=1) if play == move)


def step_of(run: int) -> int:
    return sum(run >= step for step in RUN_STEPS)
