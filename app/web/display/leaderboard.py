"""A round's leaderboard."""

from typing import NamedTuple

from app.engine.code import RoundCode
from app.engine.game import Game
from app.store.leaderboard import Entry, Leaderboard
from app.web.display import wording
from app.web.display.forms import NameForm
from app.web.display.sharing import Invitation


class Row(NamedTuple):
    place: int
    game_id: int
    name: str
    scores: tuple[int, ...]  # of the holes that the visitor has finished
    total: int
    help_taken: str
    is_aided: bool
    is_mine: bool

    @classmethod
    def of(cls, entry: Entry, holes: int) -> "Row":
        return cls(
            entry.place,
            entry.game_id,
            entry.player.shown_name,
            entry.scores[:holes],
            sum(entry.scores),
            wording.help_taken(entry.undos, entry.hints) if entry.is_aided else "",
            entry.is_aided,
            entry.is_mine,
        )


class Board(NamedTuple):
    code: RoundCode
    rows: tuple[Row, ...]
    finishers: int
    can_watch: int  # so many holes

    @classmethod
    def of(cls, code: RoundCode, board: Leaderboard, mine: Game | None) -> "Board":
        """`mine` is the visitor's attempt that counts."""
        over, closed = (len(mine.round.scores), len(mine.round.closed)) if mine else (0, 0)
        rows = tuple(Row.of(entry, over) for entry in board.entries)
        return cls(code, rows, board.finishers, closed)


class BoardPage(NamedTuple):
    invitation: Invitation
    board: Board
    name_form: NameForm
    round_url: str
