"""`golf advise`."""

import click

from app.caddie.costs import choices
from app.caddie.sight import Sight
from app.commands.positions import answer_each, files_argument, rules_option
from app.engine.position import Position


@click.command()
@rules_option
@files_argument
def advise(rules: str, files: tuple[str, ...]) -> None:
    """Print each legal move and the strokes it is expected to cost, best first.

    FILES are as for `golf solve`, but the order of the stock is not used. A position in which the
    hole is over gives an empty line.
    """
    answer_each(files, rules, _costs)


def _costs(position: Position) -> str:
    return " ".join(f"{choice.move}={choice.cost:.2f}" for choice in choices(Sight.of(position)))
