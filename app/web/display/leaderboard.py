"""A round's leaderboard."""

from typing import NamedTuple

from app.engine.code import RoundCode
from app.store.leaderboard import Entry, Leaderboard
from app.web.display import wording
from app.web.display.forms import NameForm
from app.web.display.sharing import Invitation


class Row(NamedTuple):
    place: int
    game_id: int
    name: str
    scores: tuple[int, ...]
    total: int
    help_taken: str
    is_mine: bool

    @classmethod
    def of(cls, entry: Entry) -> "Row":
        return cls(
            entry.place,
            entry.game_id,
            entry.player.shown_name,
            entry.scores,
            sum(entry.scores),
            wording.help_taken(entry.undos, entry.hints),
            entry.is_mine,
        )


class Board(NamedTuple):
    code: RoundCode
    rows: tuple[Row, ...]
    finishers: int
    can_watch: bool

    @classmethod
    def of(cls, code: RoundCode, board: Leaderboard, can_watch: bool) -> "Board":
        return cls(code, tuple(map(Row.of, board.entries)), board.finishers, can_watch)


class BoardPage(NamedTuple):
    invitation: Invitation
    board: Board
    name_form: NameForm
    round_url: str
