"""`golf solve`."""

import click

from app.commands.positions import answer_each, files_argument, rules_option
from app.core.engine.position import Position
from app.core.solver import sweep


@click.command()
@rules_option
@files_argument
def solve(rules: str, files: tuple[str, ...]) -> None:
    """Print each deal's best score and a line that reaches it.

    FILES hold deals or mid-hole positions in PySolFC's board text, up to 10 MB each; without any,
    standard input is read. In a line, 1 to 7 play a column and d draws.
    """
    answer_each(files, rules, _best)


def _best(position: Position) -> str:
    solution = sweep.solve(position)
    return f"{solution.score} {solution.moves}"
