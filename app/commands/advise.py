"""`golf advise`."""

from contextlib import closing
from functools import partial

import click

from app.background.jobs import REMEDY
from app.background.process import CannotLoad, Died, Job, Process
from app.commands.positions import answer_each, files_argument, rules_option
from app.core.caddie.sight import Sight
from app.core.engine.position import Position


@click.command()
@rules_option
@files_argument
def advise(rules: str, files: tuple[str, ...]) -> None:
    """Print each legal move and the cards that it is expected to cost, best first.

    FILES are as for `golf solve`, but the order of the stock is not used. A position in which the
    hole is over gives an empty line.
    """
    # In another process, since on an old processor NumPy kills the one that loads it.
    with closing(Process()) as process:
        try:
            answer_each(files, rules, partial(_costs, process))
        except CannotLoad as error:
            raise click.ClickException(REMEDY % error) from None
        except Died as error:
            raise click.ClickException(f"The caddie's process failed: {error}.") from None


def _costs(process: Process, position: Position) -> str:
    choices = process.run(Job("app.core.caddie.costs:choices", (Sight.of(position),)))
    return " ".join(f"{move}={cost:.2f}" for move, cost in choices)
