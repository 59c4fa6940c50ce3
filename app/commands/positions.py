"""What `golf solve` and `golf advise` share: reading positions, and printing a line for each."""

import sys
from collections.abc import Callable

import click
import webencodings

from app.core.engine.deal import Deal
from app.core.engine.position import Position
from app.core.engine.rules import Rules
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
