"""A round's leaderboard."""

from dataclasses import dataclass

from flask import url_for

from app.engine.code import RoundCode
from app.store.clubs.of_player import RoundInClub
from app.store.leaderboard import Entry, Playing
from app.store.live_leaderboard import Snapshot
from app.web.display import labels, sentences


@dataclass(frozen=True, kw_only=True)
class Row:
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
            place=entry.place,
            game_id=entry.game_id,
            name=entry.player.shown_name,
            scores=entry.scores[:holes],
            total=sum(entry.scores),
            help_taken=labels.help_taken(entry.undos, entry.hints) if entry.is_aided else "",
            is_aided=entry.is_aided,
            is_mine=entry.is_mine,
        )


@dataclass(frozen=True, kw_only=True)
class StillPlaying:
    game_id: int
    is_aided: bool
    name: str
    thru: int
    scores: tuple[int, ...]  # of the holes that the visitor has finished too
    is_mine: bool


@dataclass(frozen=True, kw_only=True)
class LeaderboardView:
    """With all that goes with it when it is brought up to date."""

    code: RoundCode
    rows: tuple[Row, ...]
    playing: tuple[StillPlaying, ...]
    finishers: int
    is_alone: bool  # nobody but the visitor is on it
    with_holes: bool
    club_counts_aided: bool
    can_watch: int  # so many holes
    place: str
    rematchers: tuple[str, ...]
    live_url: str
    attempt: int | None  # the visitor's, if it is practice


def leaderboard_view(
    code: RoundCode,
    snapshot: Snapshot,
    attempt: int,
    *,
    with_holes: bool,
    in_club: RoundInClub | None,
) -> LeaderboardView:
    board, mine, rematch = snapshot.round, snapshot.first_attempt, snapshot.rematch
    over, closed = (len(mine.round.scores), len(mine.round.closed)) if mine else (0, 0)
    shown = over if with_holes else 0
    begun: list[Entry | Playing] = [*rematch.entries, *rematch.playing] if rematch else []
    # A club ranks its own members, and by its own rules.
    has_place = attempt == 1 and not in_club and (board.finishers > 1 or code.daily)
    return LeaderboardView(
        code=code,
        rows=tuple(Row.of(entry, shown) for entry in board.entries),
        playing=tuple(
            StillPlaying(
                game_id=each.game_id,
                name=each.player.shown_name,
                thru=len(each.scores),
                scores=each.scores[:shown],
                is_aided=each.is_aided,
                is_mine=each.is_mine,
            )
            for each in board.playing
        ),
        finishers=board.finishers,
        is_alone=all(each.is_mine for each in board.entries)
        and all(each.is_mine for each in board.playing),
        with_holes=with_holes,
        club_counts_aided=bool(in_club and in_club.round.counts_aided),
        can_watch=closed,
        place=sentences.place(board.mine) if board.mine and has_place else "",
        rematchers=tuple(each.player.shown_name for each in begun if not each.is_mine),
        live_url=url_for(
            "leaderboard.live",
            code=code,
            seen=snapshot.digest,
            attempt=attempt,
            holes=int(with_holes),
        ),
        attempt=attempt if attempt > 1 else None,
    )
