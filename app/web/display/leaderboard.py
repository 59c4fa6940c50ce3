"""A round's leaderboard."""

from typing import NamedTuple

from flask import url_for

from app.engine.code import RoundCode
from app.store.leaderboard import Entry, Playing
from app.store.live_leaderboard import Snapshot
from app.web.display import labels, sentences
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
            labels.help_taken(entry.undos, entry.hints) if entry.is_aided else "",
            entry.is_aided,
            entry.is_mine,
        )


class StillPlaying(NamedTuple):
    name: str
    thru: int
    scores: tuple[int, ...]  # of the holes that the visitor has finished too
    is_mine: bool


class LeaderboardView(NamedTuple):
    """With all that goes with it when it is brought up to date."""

    code: RoundCode
    rows: tuple[Row, ...]
    playing: tuple[StillPlaying, ...]
    finishers: int
    can_watch: int  # so many holes
    place: str
    rematchers: tuple[str, ...]
    live_url: str
    attempt: int | None  # the visitor's, if it is practice


def leaderboard_view(code: RoundCode, snapshot: Snapshot, attempt: int) -> LeaderboardView:
    board, mine, rematch = snapshot.round, snapshot.first_attempt, snapshot.rematch
    over, closed = (len(mine.round.scores), len(mine.round.closed)) if mine else (0, 0)
    begun: list[Entry | Playing] = [*rematch.entries, *rematch.playing] if rematch else []
    return LeaderboardView(
        code,
        tuple(Row.of(entry, over) for entry in board.entries),
        tuple(
            StillPlaying(player.shown_name, len(scores), scores[:over], is_mine)
            for player, scores, is_mine in board.playing
        ),
        board.finishers,
        closed,
        sentences.place(board.mine) if board.mine and board.finishers > 1 and attempt == 1 else "",
        tuple(each.player.shown_name for each in begun if not each.is_mine),
        url_for("leaderboard.live", code=code, seen=snapshot.digest, attempt=attempt),
        attempt if attempt > 1 else None,
    )


class BoardPage(NamedTuple):
    invitation: Invitation
    board: LeaderboardView
    name_form: NameForm
    round_url: str
