"""`golf solve` and `golf advise`, which read positions and print a line for each."""

import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial

import click
import webencodings

from app.background.jobs import REMEDY
from app.background.process import CannotLoad, Died, Job, Process
from app.core.caddie.sight import Sight
from app.core.engine.deal import Deal
from app.core.engine.position import Position
from app.core.engine.rules import Rules
from app.core.solver import sweep
from app.core.solver.board_text import BadBoard, read_deals

MAX_FILE_MB = 10  # some 50,000 deals
CLEAR_LINE = "\r\x1b[K"

rules_option = click.option(
    "--rules",
    type=click.Choice([rules.value for rules in Rules], case_sensitive=False),
    default=Rules.STANDARD.value,
    show_default=True,
    help="What fits on what.",
)
files_argument = click.argument(
    "files", nargs=-1, type=click.Path(dir_okay=False, exists=True, allow_dash=True)
)


def answer_each(files: tuple[str, ...], rules: str, answer: Callable[[Position], str]) -> None:
    # Everything is read first, so that a mistake in the last file is not found after a long wait.
    deals = [deal for name in files or ("-",) for deal in _read(name)]
    on_terminal = sys.stderr.isatty()
    with click.progressbar(deals, show_pos=True, file=sys.stderr, hidden=not on_terminal) as bar:
        for deal in bar:
            line = answer(Position.dealt(deal, Rules(rules)))
            if on_terminal and sys.stdout.isatty():
                click.echo(CLEAR_LINE, nl=False, err=True)
            click.echo(line)


def _read(name: str) -> list[Deal]:
    source = "standard input" if name == "-" else name
    with click.open_file(name, "rb") as file:
        raw = file.read(MAX_FILE_MB * 10**6 + 1)
    if len(raw) > MAX_FILE_MB * 10**6:
        raise click.ClickException(f"{source} is larger than the limit of {MAX_FILE_MB} MB")
    # UTF-8, or UTF-16 with a byte-order mark, as Windows PowerShell and Notepad can save it.
    text, _ = webencodings.decode(raw, "utf-8")
    try:
        deals = read_deals(text)
    except BadBoard as error:
        raise click.ClickException(f"{source}, {error}") from None
    if not deals:
        raise click.ClickException(f"{source} holds no deals")
    return deals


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


@click.command()
@rules_option
@files_argument
def advise(rules: str, files: tuple[str, ...]) -> None:
    """Print each legal move and the cards that it is expected to cost, best first.

    FILES are as for `golf solve`, but the order of the stock is not used. A position in which the
    hole is over gives an empty line.
    """
    # The caddie runs in another process, since on an old processor NumPy kills its process.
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
