"""How to play."""

from flask_babel import _

from app.engine.cards import ACE, KING, Card
from app.engine.rules import Rules, ranks_that_fit
from app.web.display.labels import either

EXAMPLE = {"lower": Card(6, "H"), "top": Card(7, "S"), "higher": Card(8, "C")}


def what_fits() -> dict[str, tuple[str, ...]]:
    """By top card, under each rule set."""
    return {_corner(top): tuple(_fitting(rules, top) for rules in Rules) for top in (ACE, KING)}


def _fitting(rules: Rules, top: int) -> str:
    return either([_corner(rank) for rank in ranks_that_fit(rules, top)]) or _("Nothing")


def _corner(rank: int) -> str:
    """As on the cards: four columns of ranks' names do not fit a phone in every language."""
    return Card(rank, "S").corner
