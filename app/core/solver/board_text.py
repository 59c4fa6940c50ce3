"""Reading deals in the board text that PySolFC and black-hole-solver exchange.

Talon: 8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H
Foundations: TH
JD 5H KH AS 4H
... and six more columns, each with its exposed card last

In a position from the middle of a hole, each column's line starts with a colon, and may be short.
"""

from collections.abc import Iterator
from typing import NamedTuple

from app.core.engine.cards import DECK, Card, UnknownCard
from app.core.engine.deal import COLUMN_HEIGHT, COLUMNS, STOCK_SIZE, Deal

TALON, FOUNDATIONS = "talon", "foundations"
MAX_LINE = 1000  # characters
MAX_BOARD = 20  # lines; a whole one has nine


class BadBoard(ValueError):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"line {line}: {fault}")


class _Line(NamedTuple):
    number: int
    label: str  # TALON, FOUNDATIONS, or empty for a column
    cards: tuple[Card, ...]
    has_colon: bool


def read_deals(text: str) -> list[Deal]:
    return [_deal(board) for board in _boards(text)]


def _boards(text: str) -> Iterator[list[_Line]]:
    # Blank lines mean nothing: a board ends where a label follows its columns or comes again.
    board: list[_Line] = []
    for line in _lines(text):
        if line.label and any(earlier.label in ("", line.label) for earlier in board):
            yield board
            board = []
        board.append(line)
        if len(board) > MAX_BOARD:
            break  # it is wrong already, and the rest of it need not be read
    if board:
        yield board


def _lines(text: str) -> Iterator[_Line]:
    # Files joined with `cat` carry their byte-order marks into the middle.
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), start=1):
        if len(line) > MAX_LINE:
            raise BadBoard(number, f"longer than the limit of {MAX_LINE:,} characters")
        label, colon, cards = line.rpartition(":")
        label = label.strip().lower()
        if label not in ("", TALON, FOUNDATIONS):
            raise BadBoard(number, f"expected 'Talon:' or 'Foundations:', not {label[:20]!r}")
        try:
            if line.strip():
                yield _Line(number, label, tuple(map(Card.parse, cards.split())), bool(colon))
        except UnknownCard as error:
            raise BadBoard(number, str(error)) from None


def _deal(board: list[_Line]) -> Deal:
    _check_repeats(board)
    labelled = {line.label: line for line in board}
    for label in (TALON, FOUNDATIONS):
        if label not in labelled:
            raise BadBoard(board[0].number, f"this deal has no '{label.capitalize()}:' line")
    _check_lengths(board)
    columns = tuple(line.cards for line in board if not line.label)
    if len(columns) != COLUMNS:
        fault = f"this deal has {len(columns)} columns, not {COLUMNS}{_missing(board)}"
        raise BadBoard(board[-1].number, fault)
    return Deal(columns, labelled[FOUNDATIONS].cards[-1], labelled[TALON].cards)


def _check_repeats(board: list[_Line]) -> None:
    first_seen: dict[Card, int] = {}
    for line in board:
        for card in line.cards:
            if card in first_seen:
                fault = f"{card} is repeated (first on line {first_seen[card]}){_missing(board)}"
                raise BadBoard(line.number, fault)
            first_seen[card] = line.number


def _check_lengths(board: list[_Line]) -> None:
    # Without the colons a short line is more likely a slip of the pen, and must not be solved.
    is_mid_hole = all(line.has_colon for line in board)
    for line in board:
        count = len(line.cards)
        wanted = {TALON: STOCK_SIZE, FOUNDATIONS: 1}.get(line.label, COLUMN_HEIGHT)
        if count != wanted and not is_mid_hole:
            fault = f"{count} cards where there should be {wanted}{_missing(board)}"
            raise BadBoard(line.number, f"{fault}. (In mid-hole, start each column with a colon.)")
        if line.label == FOUNDATIONS and not count:
            raise BadBoard(line.number, "there is no top card")
        if line.label != FOUNDATIONS and count > wanted:
            raise BadBoard(line.number, f"{count} cards where there can be {wanted} at most")


def _missing(board: list[_Line]) -> str:
    present = {card for line in board for card in line.cards}
    missing = " ".join(str(card) for card in DECK if card not in present)
    return f"; missing: {missing}" if missing else ""
